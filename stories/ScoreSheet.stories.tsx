import { ScoreSheet } from '../admin/features/scoring/ScoreSheet.tsx';
import { NAME, TEAM, WORKS } from './researcher.ts';
import { ARABIC } from './support.ts';

export default { title: 'Score sheet', component: ScoreSheet };

const nothing = { total: 0, sections: [] };
const blank = {
  from: '2022-01-01',
  to: '2025-12-31',
  grid: { id: 1, name: { fr: 'Grille par défaut', ar: 'الشبكة الافتراضية' }, points: [] },
  total: 0,
  own: nothing,
  teams: [],
  lines: [],
};
const line = {
  team_id: 1,
  year: 2025,
  section: 4,
  quantity: 0.5,
  rejected: false,
  predatory: false,
  authors: [{ searcher_id: 4, name: NAME, rank: 1, share: 0.5 }],
};

export const Laboratory = {
  args: {
    sheet: {
      ...blank,
      total: 50,
      teams: [{ id: 1, name: TEAM, total: 50, sections: [{ section: 4, total: 50 }] }],
      lines: [
        {
          ...line,
          key: 'a',
          achievement_id: 1,
          title: WORKS[0].title,
          declared_type: 102,
          type: 103,
          points: 100,
          score: 50,
        },
        {
          ...line,
          key: 'b',
          achievement_id: 2,
          title: WORKS[1].title,
          declared_type: 109,
          type: 109,
          points: 5,
          score: 0,
          predatory: true,
        },
      ],
    },
  },
};
export const LaboratoryInArabic = { ...Laboratory, ...ARABIC };
export const Empty = { args: { sheet: blank } };

import { AuthorsDialog } from '../admin/features/researcher-dialog/AchievementsTab.tsx';
import ResearcherDialog from '../admin/features/researcher-dialog/ResearcherDialog.tsx';
import { ScholarDialog } from '../admin/features/researcher-dialog/ScholarDialog.tsx';
import { ScopusDialog } from '../admin/features/researcher-dialog/ScopusDialog.tsx';
import { TeamDialog } from '../admin/features/researcher-dialog/TeamDialog.tsx';
import { BARE, NO_RELATION, PUBLIC, REPLIES, WORKS } from './researcher.ts';
import { ARABIC, FAILING, PENDING } from './support.ts';

export default { title: 'Researcher dialog' };

const stay = () => undefined;
const story = (element, replies = {}) => ({
  render: () => element,
  parameters: { replies: { ...REPLIES, ...replies } },
});
const on = (tab, replies = {}) =>
  story(<ResearcherDialog id={4} tab={tab} onClose={stay} />, replies);

export const Profile = on('profile');
export const ProfileInArabic = { ...Profile, ...ARABIC };
export const SeenByAResearcher = on('profile', { '/searchers/4/details': PUBLIC });
export const Achievements = on('achievements');
export const AchievementsInArabic = { ...Achievements, ...ARABIC };
export const Relations = on('relations');
export const RelationsInArabic = { ...Relations, ...ARABIC };
export const Contracts = on('contracts');
export const ContractsInArabic = { ...Contracts, ...ARABIC };

export const Empty = on('achievements', {
  '/searchers/4/details': BARE,
  '/achievements': [],
  '/searchers/4/relations': NO_RELATION,
});
export const EmptyInArabic = { ...Empty, ...ARABIC };
export const Loading = on('profile', { '/searchers/4/details': PENDING });
export const LoadingInArabic = { ...Loading, ...ARABIC };
export const Failing = on('profile', { '/searchers/4/details': FAILING });
export const FailingInArabic = { ...Failing, ...ARABIC };
export const RelationsFailing = on('relations', { '/searchers/4/relations': FAILING });

export const Authors = story(<AuthorsDialog work={WORKS[0]} onClose={stay} />);
export const AuthorsInArabic = { ...Authors, ...ARABIC };
export const Team = story(<TeamDialog id={1} onClose={stay} />);
export const TeamInArabic = { ...Team, ...ARABIC };
export const ScopusHistory = story(<ScopusDialog searcherId={4} onClose={stay} />);
export const ScopusHistoryInArabic = { ...ScopusHistory, ...ARABIC };
export const GoogleScholar = story(<ScholarDialog searcherId={4} onClose={stay} />);
export const GoogleScholarInArabic = { ...GoogleScholar, ...ARABIC };

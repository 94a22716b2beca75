import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import type { Activity, Dossier, Grid, Mark, ScoreLine, ScoreSheet, Subtotal } from './sheet.ts';

export const WEB_SECTION = 10000;

const SECTIONS = new Map(achievementTypesCatalogue.map(({ code, section }) => [code, section]));

export function sectionOf(type: number): number {
  return SECTIONS.get(type) ?? WEB_SECTION;
}

/** Scores a dossier, or a frozen sheet again, with an expert's marks by line key. */
export function tally(
  { from, to, grid, earlier_grids, teams, lines: activities }: Dossier,
  marks: Record<string, Mark> = {},
): ScoreSheet {
  const gridOf = ({ grid_id }: Activity): Grid =>
    earlier_grids?.find(({ id }) => id === grid_id) ?? grid;
  const lines = [...new Map(activities.map((activity) => [activity.key, activity])).values()]
    .map((activity) => scoreLine(activity, gridOf(activity), marks[activity.key]))
    .sort(
      (a, b) =>
        a.section - b.section || a.type - b.type || b.year - a.year || (a.key < b.key ? -1 : 1),
    );
  const earnedBy = (team: number | null): Subtotal =>
    subtotalOf(lines.filter(({ team_id }) => team_id === team));
  return {
    from,
    to,
    grid,
    ...(earlier_grids && { earlier_grids }),
    total: totalOf(lines),
    own: earnedBy(null),
    teams: teams.map(({ id, name }) => ({ id, name, ...earnedBy(id) })),
    lines,
  };
}

/** Points times quantity, up to the ceiling. A predatory journal or a rejection earns nothing. */
export function scoreLine(activity: Activity, grid: Grid, mark: Mark = {}): ScoreLine {
  const type = mark.type ?? activity.type;
  const quantity = mark.quantity ?? activity.quantity;
  const rejected = mark.rejected ?? false;
  const { points = 0, ceiling } = grid.points.find((entry) => entry.type === type) ?? {};
  const earned =
    rejected || activity.predatory ? 0 : Math.min(points * quantity, ceiling ?? Infinity);
  const score = hundredths(earned) / 100;
  return Object.assign({}, activity, {
    type,
    quantity,
    rejected,
    section: sectionOf(type),
    points,
    score,
  });
}

/** Adds whole hundredths, so that a total is exactly the sum of the lines shown, in any order. */
export function totalOf(lines: readonly Pick<ScoreLine, 'score'>[]): number {
  return lines.reduce((sum, { score }) => sum + hundredths(score), 0) / 100;
}

function subtotalOf(lines: ScoreLine[]): Subtotal {
  const sections = [...new Set(lines.map(({ section }) => section))];
  return {
    total: totalOf(lines),
    sections: sections.map((section) => ({
      section,
      total: totalOf(lines.filter((line) => line.section === section)),
    })),
  };
}

function hundredths(points: number): number {
  return Math.round(points * 100);
}

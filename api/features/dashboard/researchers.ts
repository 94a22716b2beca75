// The boards of those who do research: one for each role that the data gives them.
import { type Context, asSystem, findRecord, findRecords, holds } from 'makhbar/api';
import { addDays, fill, today } from 'makhbar/model';
import {
  achievementEntity,
  demandEntity,
  evaluationEntity,
  gridEntity,
  laboratoryEntity,
  mandateEntity,
  membershipEntity,
  projectEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { STATUS } from '../achievements/public.ts';
import { IN_PROGRESS } from '../demands/public.ts';
import { PENDING } from '../expertise/public.ts';
import { scoreLaboratory } from '../scoring/public.ts';
import { POSITION } from '../structures/public.ts';
import { type Board, budgetOf, figuresOf, gather, listOf, outputOf, thisYear } from './board.ts';
import { texts } from './texts.ts';

/** The period of a four-year review. */
const SCORED_YEARS = 4;

export async function researcherBoards(ctx: Context): Promise<Board[]> {
  const { searcher } = ctx.user.self;
  if (searcher === undefined) return [];
  const mine = { searcher_id: searcher };
  const figures = await figuresOf(ctx, [
    [achievementEntity, { ...mine, status: STATUS.validated }, texts.validated],
    [achievementEntity, { ...mine, status: STATUS.pending }, texts.pending],
    [achievementEntity, { ...mine, status: STATUS.refused }, texts.refused],
    [demandEntity, { holder_id: searcher, status: IN_PROGRESS }, texts.demandsInProgress],
  ]);
  return [
    { role: 'researcher', title: fill(texts.myOutput), figures, charts: await outputOf(ctx, mine) },
  ];
}

export async function teamHeadBoards(ctx: Context): Promise<Board[]> {
  if (!ctx.user.roles.includes('teamhead')) return [];
  const headships = await findRecords(asSystem(ctx), membershipEntity, {
    searcher_id: ctx.user.self.searcher,
    position: POSITION.head,
    current: true,
  });
  const teams = await findRecords(asSystem(ctx), teamEntity, {
    id: headships.map((row) => row.team_id),
  });
  return Promise.all(
    teams.map(({ id: team_id, display }) =>
      gather({
        role: 'teamhead',
        title: display,
        figures: figuresOf(ctx, [
          [membershipEntity, { team_id, current: true }],
          [
            achievementEntity,
            { team_id, status: STATUS.validated, year: thisYear() },
            texts.thisYear,
          ],
          [achievementEntity, { team_id, status: STATUS.pending }, texts.pending],
        ]),
        charts: outputOf(ctx, { team_id }),
      }),
    ),
  );
}

export async function directorBoards(ctx: Context): Promise<Board[]> {
  if (!ctx.user.roles.includes('director')) return [];
  const mandates = await findRecords(asSystem(ctx), mandateEntity, {
    searcher_id: ctx.user.self.searcher,
    current: true,
  });
  const laboratories = await findRecords(asSystem(ctx), laboratoryEntity, {
    id: mandates.map((row) => row.laboratory_id),
  });
  return Promise.all(
    laboratories.map(({ id: laboratory_id, display }) =>
      gather({
        role: 'director',
        title: display,
        figures: figuresOf(ctx, [
          [teamEntity, { laboratory_id }],
          [projectEntity, { laboratory_id }],
          [
            achievementEntity,
            { laboratory_id, status: STATUS.validated, year: thisYear() },
            texts.thisYear,
          ],
          [achievementEntity, { laboratory_id, status: STATUS.pending }, texts.pending],
        ]),
        scores: scoresOf(ctx, laboratory_id),
        budget: budgetOf(ctx, { laboratory_id }),
        charts: outputOf(ctx, { laboratory_id }),
      }),
    ),
  );
}

export async function expertBoards(ctx: Context): Promise<Board[]> {
  if (!ctx.user.roles.includes('expert')) return [];
  const mine = { expert_id: ctx.user.self.searcher };
  const figures = await figuresOf(ctx, [
    [evaluationEntity, { ...mine, status: 'invited' }, texts.invitations],
    [evaluationEntity, { ...mine, status: 'accepted' }, texts.underWay],
    [
      evaluationEntity,
      { ...mine, status: PENDING, due_on_lte: addDays(today(), -1) },
      texts.lateReviews,
    ],
    [evaluationEntity, { ...mine, status: 'finished' }, texts.finished],
  ]);
  const list = await listOf(ctx, evaluationEntity, texts.dossiers, { ...mine, status: PENDING }, [
    'number',
    'title',
    'type',
    'due_on',
    'status',
  ]);
  return [{ role: 'expert', title: fill(texts.myReviews), figures, charts: [], list }];
}

export async function leaderBoards(ctx: Context): Promise<Board[]> {
  const budget = ctx.user.roles.includes('leader') && (await budgetOf(ctx));
  return budget
    ? [{ role: 'leader', title: fill(texts.myFunding), figures: [], charts: [], budget }]
    : [];
}

async function scoresOf(ctx: Context, laboratoryId: number): Promise<Board['scores']> {
  if (!holds(ctx, 'scores.read')) return undefined;
  // Scoring refuses to work with no dated grid, and the rest of the board must still show.
  if (!(await findRecord(asSystem(ctx), gridEntity, { start_date_neq: null }))) return undefined;
  const [from, to] = [thisYear() - SCORED_YEARS + 1, thisYear()];
  const { total, own, teams } = await scoreLaboratory(ctx, {
    laboratoryId,
    from: `${from}-01-01`,
    to: `${to}-12-31`,
  });
  return {
    from,
    to,
    laboratory_id: laboratoryId,
    total,
    own: own.total,
    teams: teams.toSorted((a, b) => b.total - a.total),
  };
}

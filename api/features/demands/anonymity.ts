// What an applicant is sent names no expert, of either round, unless an officer has seen the words.
import { type Context, VISITOR, asSystem, findRecords } from 'makhbar/api';
import { type Label, type Problems, fill, joinLabels } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { evaluationEntity, searcherEntity } from '../../generated/entities/index.ts';
import { type Named, masked, mentions, passagesAround, usesOfNames } from './names.ts';
import { readOnce } from './readCache.ts';
import { STATUS } from './states.ts';
import { texts } from './texts.ts';

const MAX_SHOWN = 20;

/**
 * The passages that hold an expert's last name, until the officer says what becomes of them: the
 * word may be a common one, or another person's. The officer's own text never names one outright.
 */
export async function expertsNamedIn(ctx: Context, demand: DemandRecord): Promise<Problems> {
  const experts = await expertsOf(ctx, demand);
  const field = demand.reason ? 'reason' : 'supplements_request';
  const own = demand[field] ?? '';
  if (demand.expert_names !== 'mask' && experts.some((expert) => mentions(own, expert)))
    return { [field]: fill(texts.namesExpert) };
  if (demand.expert_names) return {};
  const comments = demand.status === STATUS.validation ? await commentsOn(ctx, demand) : [];
  const found = [own, ...comments].map((text) => ({ text, uses: usesOfNames(text, experts) }));
  const names = found.flatMap(({ text, uses }) => uses.map((use) => text.slice(...use)));
  if (names.length === 0) return {};
  const passages = found.flatMap(({ text, uses }) => passagesAround(text, uses));
  const shown = {
    count: names.length,
    names: quoted([...new Set(names)]),
    passages: quoted(passages),
  };
  return { expert_names: fill(texts.holdsNames, shown) };
}

function quoted(parts: string[]): Label {
  return joinLabels(parts.slice(0, MAX_SHOWN).map((text) => fill(texts.quoted, { text })));
}

export async function namesAnExpert(
  ctx: Context,
  demand: DemandRecord,
  text: string,
): Promise<boolean> {
  return (await expertsOf(ctx, demand)).some((expert) => mentions(text, expert));
}

/** What turns a text into the one that the applicant gets. */
export async function censorOf(
  ctx: Context,
  demand: DemandRecord,
): Promise<(text: string) => string> {
  const experts = demand.expert_names === 'mask' ? await expertsOf(ctx, demand) : [];
  return (text) => masked(text, usesOfNames(text, experts));
}

/** A text about a demand, masked as a council's released decision is. */
export async function withoutExperts(ctx: Context, id: number, text: string): Promise<string> {
  return masked(text, usesOfNames(text, await expertsOf(ctx, { id })));
}

/** All that an applicant gets from the experts. Sorted, so that the order tells nothing. */
export async function commentsOn(ctx: Context, { id, round }: DemandRecord): Promise<string[]> {
  const opinions = (await evaluationsOf(ctx, id)).filter(
    (one) => one.round === round && one.status === 'finished',
  );
  return opinions.flatMap(({ comment }) => comment ?? []).sort();
}

/** The server acting under no name, for a step whose history must not show who set it off. */
export function asNobody(ctx: Context): Context {
  return { ...asSystem(ctx), user: VISITOR, ip: undefined };
}

async function expertsOf(outer: Context, { id }: { id: number }): Promise<Named[]> {
  const ctx = asSystem(outer);
  const asked = await evaluationsOf(ctx, id);
  return findRecords(ctx, searcherEntity, { id: asked.map(({ expert_id }) => expert_id) });
}

function evaluationsOf(ctx: Context, demand_id: number): Promise<EvaluationRecord[]> {
  return readOnce(ctx, `evaluations ${demand_id}`, () =>
    findRecords(asSystem(ctx), evaluationEntity, { demand_id }),
  );
}

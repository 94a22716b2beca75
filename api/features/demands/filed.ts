// An applicant who was asked for supplements edits the dossier itself, and may never send it back.
// The log holds each of those edits, so the dossier as filed is the present one without them.
import {
  type Changes,
  type Context,
  EVENTS,
  type Entity,
  asSystem,
  audit,
  deleteRecord,
  getRecord,
  insertRows,
  sql,
  updateRecord,
} from 'makhbar/api';
import {
  type BaseRecord,
  type Input,
  type Label,
  type Values,
  fill,
  sumMoney,
} from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { ProposedTeamRecord } from '../../../model/generated/entities/proposed_team.ts';
import { demandEntity, proposedTeamEntity } from '../../generated/entities/index.ts';
import { TYPE } from '../campaigns/public.ts';
import { type Dossier, type Form, formEntityOf, loadDossier } from './dossier.ts';
import { latestSubmission } from './freeze.ts';
import { contentOf } from './frozen.ts';
import { readOnce } from './readCache.ts';
import { relinked } from './relink.ts';
import { STATUS } from './states.ts';
import { texts } from './texts.ts';

/** The filed value of each field that was edited since the last submission. */
interface Undo {
  demand: Input<DemandRecord>;
  form: Input<Form>;
  /** Every filed team, by id. One that was deleted has all its values here. */
  teams: Map<number, Input<ProposedTeamRecord>>;
}

/** The dossier of the last submission, which is the one that is judged and enacted. */
export async function filedDossier(outer: Context, demand: DemandRecord): Promise<Dossier> {
  const ctx = asSystem(outer);
  const live = await loadDossier(ctx, demand);
  const undo = await undoOf(ctx, live);
  const filed = { ...demand, ...undo.demand } as DemandRecord;
  const amounts = filed.budget_lines.map(({ amount }) => amount);
  return {
    ...live,
    demand: { ...filed, requested_amount: amounts.length > 0 ? sumMoney(amounts) : null },
    form: live.form && ({ ...live.form, ...undo.form } as Form),
    teams: [...undo.teams].map(
      ([id, values]) =>
        ({
          members: [],
          ...live.teams.find((team) => team.id === id),
          ...values,
        }) as ProposedTeamRecord,
    ),
  };
}

/**
 * Puts the form and the teams back as they were filed, and returns what the demand itself must
 * hold again. Lists, rankings and contracts then show what the experts read.
 */
export async function dropUnsentEdits(
  outer: Context,
  demand: DemandRecord,
): Promise<Input<DemandRecord>> {
  const ctx = asSystem(outer);
  const live = await loadDossier(ctx, demand);
  const undo = await undoOf(ctx, live);
  const entity = formEntityOf(ctx, demand.type);
  if (entity && live.form) await putBack(ctx, entity, live.form.id, undo.form);
  for (const { id } of live.teams)
    if (!undo.teams.has(id)) await deleteRecord(ctx, proposedTeamEntity, id);
  for (const [id, values] of undo.teams) {
    if (live.teams.some((team) => team.id === id))
      await putBack(ctx, proposedTeamEntity, id, values);
    else await reviveTeam(ctx, id, values);
  }
  return undo.demand;
}

export async function unsentWarnings(outer: Context, demand: DemandRecord): Promise<Label[]> {
  if (demand.status !== STATUS.supplements) return [];
  const ctx = asSystem(outer);
  const live = await loadDossier(ctx, demand);
  const undo = await undoOf(ctx, live);
  const isEdited =
    live.teams.length !== undo.teams.size ||
    [undo.demand, undo.form, ...undo.teams.values()].some(
      (values) => Object.keys(values).length > 0,
    );
  return isEdited ? [fill(texts.unsentEdits)] : [];
}

function undoOf(ctx: Context, dossier: Dossier): Promise<Undo> {
  return readOnce(ctx, `undo ${dossier.demand.id}`, () => readUndo(ctx, dossier));
}

async function readUndo(ctx: Context, { demand, form }: Dossier): Promise<Undo> {
  const filing = await ctx.db.row<{ id: number | null }>(sql`
    select max(id) as id from audit_entry
    where entity = ${demandEntity.name} and record_id = ${demand.id} and action in ('submit', 'resubmit')`);
  const since = filing?.id ?? 0;
  const entity = formEntityOf(ctx, demand.type);
  const teams: Undo['teams'] = new Map();
  if (demand.type === TYPE.laboratory)
    for (const { id } of contentOf(await latestSubmission(ctx, demand.id)).teams)
      teams.set(id, await valuesBefore(ctx, proposedTeamEntity, id, since));
  return {
    demand: await valuesBefore(ctx, demandEntity, demand.id, since),
    form: entity && form ? await valuesBefore(ctx, entity, form.id, since) : {},
    teams,
  };
}

/** What the applicant's fields held at entry `since` of the log, for those changed after it. */
async function valuesBefore<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  id: number,
  since: number,
): Promise<Input<Row>> {
  const entries = await ctx.db.rows<{ changes: Changes }>(sql`
    select changes from audit_entry
    where entity = ${entity.name} and record_id = ${id} and id > ${since} and event >= ${EVENTS.edit}
      and changes is not null
    order by id`);
  const values: Values = {};
  for (const { name } of entity.fields.filter((field) => !field.readOnly)) {
    const first = entries.find(({ changes }) => name in changes);
    if (first) values[name] = first.changes[name]?.from;
  }
  return (await relinked(ctx, entity.fields, values)) as Input<Row>;
}

async function putBack<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  id: number,
  values: Input<Row>,
): Promise<void> {
  if (Object.keys(values).length > 0) await updateRecord(ctx, entity, id, values);
}

/** It takes its id back, since the filed copy and the experts' opinions know it by that. */
async function reviveTeam(
  ctx: Context,
  id: number,
  values: Input<ProposedTeamRecord>,
): Promise<void> {
  await insertRows(ctx.db, proposedTeamEntity, [{ ...values, id }]);
  const record = await getRecord(ctx, proposedTeamEntity, id);
  await audit(ctx, { event: 'add', entity: proposedTeamEntity, record });
}

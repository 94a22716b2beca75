import {
  BASE_FIELDS,
  type EntityModel,
  type Expression,
  type Field,
  type RecipientPath,
  type Trigger,
  isComparable,
  listTable,
} from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEntity } from '../project.ts';
import type { TriggerSchema } from '../ruleSources.ts';
import { compileExpression } from './expression.ts';
import { namesOf } from './fieldNames.ts';
import { checkMergeFields } from './mergeFields.ts';
import { walk } from './scopes.ts';

export function buildTriggers(
  entity: DeclaredEntity,
  model: EntityModel,
  all: DeclaredEntity[],
): Trigger[] | undefined {
  const triggers = Object.entries(entity.schema['x-triggers'] ?? {}).map(([name, source]) => {
    const place = entity.place.at('x-triggers', name);
    const vocabulary = { fields: [...model.fields, ...BASE_FIELDS], onServer: true };
    if (!(source.set ?? source.take ?? source.notify ?? source.mail))
      place.report('This trigger does nothing.', 'Give it "notify", "mail", "set" or "take".');
    return {
      name,
      ...buildMoment(source, model, place),
      when: source.when
        ? compileExpression(source.when, vocabulary, place.at('when'))?.tree
        : undefined,
      set: source.set && buildAssignments(source.set, model, place.at('set')),
      take: source.take,
      notice: buildNotice(source, entity, all, place),
    };
  });
  return triggers.length > 0 ? triggers : undefined;
}

function buildMoment(
  { on, date, daysBefore, daysAfter, take, set }: TriggerSchema,
  { fields, workflow }: EntityModel,
  place: Place,
): Pick<Trigger, 'steps' | 'date' | 'days'> {
  const known = workflow?.transitions.map(({ name }) => name) ?? [];
  if (Boolean(on) === Boolean(date))
    place.report('A trigger goes off on steps or on a date.', 'Give it one of "on" and "date".');
  if (daysBefore !== undefined && daysAfter !== undefined)
    place.at('daysAfter').report('"daysBefore" is given too.', 'Write two triggers.');
  if (take) place.at('take').expect('step', take, known);
  if (!date) {
    const steps = [on ?? []].flat();
    steps.forEach((step) => place.at('on').expect('step', step, [...known, 'create']));
    if (set && steps.includes('create'))
      place.at('set').report('A trigger on "create" only tells.', 'Give the field a "default".');
    return { steps };
  }
  const dates = [...fields, ...BASE_FIELDS].filter(({ kind }) =>
    ['date', 'instant'].includes(kind),
  );
  place.at('date').expect('date field', date, namesOf(dates));
  return { date, days: daysAfter ?? (daysBefore ? -daysBefore : 0) };
}

function buildAssignments(
  set: Record<string, string>,
  { fields, workflow }: EntityModel,
  place: Place,
): Record<string, Expression> {
  const settable = fields.filter((field) => isComparable(field) && !field.computed);
  const vocabulary = { fields: [...fields, ...BASE_FIELDS], onServer: true };
  const entries = Object.entries(set).flatMap(([name, text]) => {
    const at = place.at(name);
    if (name === workflow?.field) at.report('Only a step changes the state.', 'Use "take".');
    if (!at.expect('stored field', name, namesOf(settable))) return [];
    const into = settable.find((field) => field.name === name);
    const compiled = compileExpression(text, vocabulary, at, into);
    return compiled ? [[name, compiled.tree]] : [];
  });
  return Object.fromEntries(entries);
}

function buildNotice(
  source: TriggerSchema,
  entity: DeclaredEntity,
  all: DeclaredEntity[],
  place: Place,
): Trigger['notice'] {
  const { subject, body } = source;
  if (!subject) return undefined;
  const [notify = [], mail = []] = (['notify', 'mail'] as const).map((keyword) =>
    [source[keyword] ?? []]
      .flat()
      .flatMap((path) => resolve(path, entity, all, place.at(keyword)) ?? []),
  );
  if (notify.some(({ target }) => !target))
    place.at('notify').report('An address has no inbox here.', 'Move that path to "mail".');
  for (const keyword of ['subject', 'body'] as const) {
    const text = source[keyword];
    const read = text ? checkMergeFields(text, entity, all, place.at(keyword)) : [];
    const secret = mail.some(({ target }) => !target) && read.find(({ readRight }) => readRight);
    if (!secret) continue;
    place
      .at(keyword)
      .report(
        `"${secret.name}" takes a right to read, and an address holds none.`,
        'Leave it out, or mail an account.',
      );
  }
  return { notify, mail, subject, body };
}

/** Follows a path as a scope's, to a person or one step further, to an e-mail field. */
function resolve(
  path: string,
  entity: DeclaredEntity,
  all: DeclaredEntity[],
  place: Place,
): RecipientPath | undefined {
  const follow = (rest: string[]): ReturnType<typeof walk> =>
    walk({ hops: [], target: entity.schema.$id, rest }, all, place);
  const fieldsOf = (name: string): Field[] =>
    all.find(({ schema }) => schema.$id === name)?.declared.map(({ field }) => field) ?? [];
  const steps = path.split('.');
  const [last = '', list] = [steps.at(-1), steps.at(-2)];
  const addressIn = (fields: Field[] = []): Field | undefined =>
    fields.find(({ name, kind, computed }) => name === last && kind === 'email' && !computed);
  const lead = (hops: RecipientPath['hops'], table: string, fields: Field[], match = 'id') => ({
    hops: [...hops, { table, match, next: last }],
    language: fields.find((one) => one.enumeration?.name === 'language' && !one.computed)?.name,
  });

  const owner = follow(steps.slice(0, -2));
  if (!owner) return undefined;
  const columns = fieldsOf(owner.target).find(({ name }) => name === list)?.fields;
  if (list && columns && addressIn(columns))
    return lead(owner.hops, listTable(owner.target, list), columns, 'owner_id');
  const holder = columns ? undefined : follow(steps.slice(0, -1));
  if (holder && addressIn(fieldsOf(holder.target))) {
    // An account's address is the account, with its language and its rights.
    if (holder.target === 'user' && last === 'email') return { hops: holder.hops, target: 'user' };
    return lead(holder.hops, holder.target, fieldsOf(holder.target));
  }

  const end = follow(steps);
  if (!end) return undefined;
  const people = all.filter(({ schema }) => schema.$id === 'user' || schema['x-stands-for-user']);
  const names = people.map(({ schema }) => schema.$id);
  if (names.includes(end.target)) return { hops: end.hops, target: end.target };
  return place.report(
    `"${path}" ends on ${end.target}.`,
    `Continue it to ${names.join(', ')} or an e-mail field.`,
  );
}

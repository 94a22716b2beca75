import type { Condition, Scalar, Workflow } from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEntity } from '../project.ts';
import { buildCondition } from './condition.ts';
import { namesOf } from './fieldNames.ts';

const RESERVED = ['read', 'create', 'update', 'delete', 'history', 'export', 'import'];

export function buildWorkflow(entity: DeclaredEntity): Workflow | undefined {
  const { schema, place: root, declared } = entity;
  const source = schema['x-workflow'];
  if (!source) return undefined;
  const place = root.at('x-workflow');
  const fields = declared.map(({ field }) => field);
  const choices = namesOf(fields.filter((field) => field.kind === 'enum'));
  place.at('field').expect('enumeration field', source.field, choices);
  const states = fields
    .find(({ name }) => name === source.field)
    ?.enumeration?.values.map(({ value }) => value);
  if (!states) return undefined;

  const checked = <Name extends Scalar>(
    what: string,
    names: Name[] = [],
    known: Scalar[],
    at: Place,
  ): Name[] => names.filter((name, index) => at.at(index).expect(what, name, known));
  place.at('initial').expect('state', source.initial, states);

  const transitions = Object.entries(source.transitions).map(([name, step]) => {
    const at = place.at('transitions', name);
    if (RESERVED.includes(name)) at.report(`The name "${name}" is taken.`, 'Choose another.');
    if (step.to !== undefined) at.at('to').expect('state', step.to, states);
    const names = namesOf(fields);
    if (step.due) at.at('due').expect('field', step.due.split('.')[0] ?? '', names);
    const requires = checked('field', step.requires, names, at.at('requires'));
    return {
      name,
      ...step,
      to: step.to ?? step.from[0] ?? source.initial,
      ...(step.to === undefined && { stays: true }),
      from: checked('state', step.from, states, at.at('from')),
      guards: step.guards ?? [],
      sets: [...new Set([...checked('field', step.sets, names, at.at('sets')), ...requires])],
      requires,
    };
  });

  return {
    field: source.field,
    initial: source.initial,
    steps: checked('state', source.steps ?? states, states, place.at('steps')),
    locked: checked('state', source.locked, states, place.at('locked')),
    transitions,
  };
}

/** The guards that the schema supplies itself. */
export function buildGuards(entity: DeclaredEntity): Record<string, Condition> | undefined {
  const { guards, transitions = {} } = entity.schema['x-workflow'] ?? {};
  if (!guards) return undefined;
  const listed = Object.values(transitions).flatMap((step) => step.guards ?? []);
  const entries = Object.entries(guards).flatMap(([name, source]) => {
    const place = entity.place.at('x-workflow', 'guards', name);
    if (!listed.includes(name))
      place.report(`No step lists the guard "${name}".`, 'Add it to a step’s "guards".');
    const condition = buildCondition(entity, source, place, true);
    return condition ? [[name, condition]] : [];
  });
  return Object.fromEntries(entries);
}

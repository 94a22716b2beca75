import type { Scalar, Values } from 'makhbar/model';
import { useText } from '../../core/i18n/useText.ts';
import { listOf, valuesOf } from '../json.ts';
import type { Option } from '../meta/context.ts';
import { isEntity, labelOf, nameOf } from '../words.ts';
import { useWorkbench } from '../workbench.tsx';

/** What the keywords of a document may name, for each kind of `x-names`. */
export function useOptions(key: string, schema: Values): Record<string, Option[]> {
  const t = useText();
  const { schemas, outline, workspace } = useWorkbench();
  const entity = outline?.entities.find(({ model }) => model.name === nameOf(key));
  const named = (entries: [string, unknown][]): Option[] =>
    entries.map(([name, part]) => ({ value: name, label: labelOf(t, name, part) }));
  const workflow = valuesOf(schema['x-workflow']);
  const properties = valuesOf(schema.properties);
  const ownStates = valuesOf(properties[String(workflow.field)]).oneOf;
  const builtStates = entity?.model.fields.find(({ name }) => name === workflow.field)?.enumeration
    ?.values;
  const depth = (workspace.documents[key]?.file ?? `schemas/${key}`).split('/').length - 2;
  const documents = Object.entries(schemas);
  return {
    field: named(Object.entries(properties)),
    entity: named(
      documents.filter(([other]) => isEntity(other)).map(([other, one]) => [nameOf(other), one]),
    ),
    enumeration: documents
      .filter(([other]) => !isEntity(other))
      .map(([other, one]) => ({
        value: `${'../'.repeat(depth)}${other}.schema.json`,
        label: labelOf(t, nameOf(other), one),
      })),
    state: ownStates
      ? listOf<Values>(ownStates).map((state) => ({
          value: state.const as Scalar,
          label: labelOf(t, String(state.const), state),
        }))
      : (builtStates ?? []).map(({ value, label }) => ({ value, label: t(label) })),
    step: named(Object.entries(valuesOf(workflow.transitions))),
    guard: named(Object.entries(valuesOf(workflow.guards))),
    action: Object.entries(entity?.actions ?? {}).map(([value, label]) => ({
      value,
      label: t(label),
    })),
    role: (outline?.roles ?? []).map(({ code, label }) => ({ value: code, label: t(label) })),
    section: Object.entries(outline?.sections ?? {}).map(([value, label]) => ({
      value,
      label: t(label),
    })),
  };
}

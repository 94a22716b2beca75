import { type EntityModel, type Values, findField, isSameValue } from 'makhbar/model';
import type { ListTab } from '../types.ts';
import { texts } from './texts.ts';

export const ALL: ListTab = { label: texts.all, filter: {} };

/** A tab for each state of a workflow. */
export function stateTabsOf(model: EntityModel): ListTab[] {
  const { name = '', enumeration } = findField(model, model.workflow?.field ?? '') ?? {};
  return (
    enumeration?.values.map(({ value, label }) => ({ label, filter: { [name]: value } })) ?? []
  );
}

export function activeTab(tabs: ListTab[], values: Values): ListTab {
  const isOn = ({ filter }: ListTab): boolean =>
    Object.entries(filter).every(([key, value]) => isSameValue(values[key], value));
  return tabs.find(isOn) ?? ALL;
}

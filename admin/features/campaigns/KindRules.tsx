import type { Values } from 'makhbar/model';
import { type ReactNode, useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { demandKindsCatalogue } from '../../../model/generated/catalogues/demand_kinds.ts';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';

const RULES = new Set(demandKindsCatalogue.flatMap(({ rules }) => Object.keys(rules)));

/** Writes the chosen kind's default rules into a new campaign's form, so that the officer sees them before saving. */
export function KindRules({ record }: { record?: CampaignRecord }): ReactNode {
  const { getValues, setValue, watch } = useFormContext();
  const isNew = !record;
  useEffect(() => {
    if (!isNew) return undefined;
    function fillIn(): void {
      const kind = demandKindsCatalogue.find(({ type }) => type === getValues('type'));
      const rules: Values = { ...kind?.rules };
      if (kind) for (const name of RULES) setValue(name, rules[name] ?? null);
    }
    fillIn();
    // Restoring a draft fires with no field's name, so the draft keeps its own rules.
    return watch((_, { name }) => name === 'type' && fillIn()).unsubscribe;
  }, [isNew, getValues, setValue, watch]);
  return null;
}

import type { Context } from 'makhbar/api';
import { createActivities } from './activities.ts';
import { Chance } from './chance.ts';
import { createLaboratories } from './laboratories.ts';
import { createPeople } from './people.ts';
import { createReferences } from './references.ts';
import { createResources } from './resources.ts';

/** How many of each the registry holds in the end, the essential demo included. */
export interface CountrySize {
  establishments: number;
  laboratories: number;
  teams: number;
  searchers: number;
}

export const SMALL_COUNTRY: CountrySize = {
  establishments: 20,
  laboratories: 30,
  teams: 120,
  searchers: 500,
};

/** Grows the essential demo into a registry of the given size. */
export async function createCountry(ctx: Context, size = SMALL_COUNTRY): Promise<void> {
  const chance = new Chance(size.searchers);
  const references = await createReferences(ctx, size);
  const laboratories = await createLaboratories(ctx, chance, references, size);
  await createPeople(ctx, chance, references, laboratories, size);
  await createActivities(ctx, chance, laboratories);
  await createResources(ctx, chance, laboratories);
}

import { type App, SetupError, inTransaction, loadDemo, systemContext } from 'makhbar/api';
import { createAchievements } from '../achievements/demo/create.ts';
import { createJournals } from '../journals/demo.ts';
import { createCountry } from './country.ts';

const NATIONAL = {
  establishments: 180,
  laboratories: 1800,
  teams: 8000,
  searchers: 70_000,
  journals: 2000,
  achievements: 700_000,
};

/** Fills an empty database with an invented country, `scale` times the national size. */
export async function seedNation(
  app: App,
  scale: number,
  report: (step: string) => void,
): Promise<void> {
  if (!(await loadDemo(app, { essentialOnly: true })))
    throw new SetupError('This database already has accounts. Seed an empty one.');
  const size = Object.fromEntries(
    Object.entries(NATIONAL).map(([name, count]) => [name, Math.round(count * scale)]),
  ) as typeof NATIONAL;
  const ctx = systemContext(app);
  report(`${size.searchers} researchers in ${size.laboratories} laboratories`);
  await inTransaction(ctx, (inner) => createCountry(inner, size));
  await app.db.executeSql('analyze');
  report(`${size.achievements} achievements in ${size.journals} journals`);
  await createJournals(ctx, size.journals);
  await createAchievements(ctx, size.achievements);
  report('statistics');
  await app.db.executeSql('vacuum analyze');
}

// Carries a change of the workspace's files through to the running application.
import { join } from 'node:path';
import { setSite } from 'makhbar/model';
import { explainBreaks, guardApi, readBaseline } from '../../generator/compatibility/guard.ts';
import { CONFIG_FILE } from '../../generator/config.ts';
import { readHistories } from '../../generator/database/history.ts';
import { type Files, listFiles } from '../../generator/files.ts';
import { generate, writeDescription } from '../../generator/generate.ts';
import type { Schemas } from '../../generator/schemas.ts';
import { digestOf } from '../cache.ts';
import { draftsAmong } from '../database/replay.ts';
import { schemaQueries } from '../database/schemaSql.ts';
import { type Trial, tryMigrations } from '../database/trial.ts';
import { explain } from '../explain.ts';
import { stampOf } from '../keptBundle.ts';
import { warn } from '../workspace.ts';
import type { LiveApp } from './app.ts';
import type { LivePages } from './pages.ts';

/** What a change can come from. Migrations are left out, so that a half-written one is not run. */
export const WATCHED = [CONFIG_FILE, 'schemas', 'api', 'model', 'admin'];

export class LiveWorkspace {
  private queue: Promise<unknown> = Promise.resolve();
  /** The files, as they were when last taken into account. */
  private seen = { schemas: '', code: '', generated: '' };
  private isDescribed = true;

  constructor(
    readonly root: string,
    readonly app: LiveApp,
    private readonly pages: LivePages,
  ) {}

  /** Runs one work at a time. If it stops the application, that starts again afterwards. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work).finally(() => {
      // Work that failed may have put the former code back.
      if (this.generatedStamp() !== this.seen.generated) this.app.forgetCode();
      return this.app.resume();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Catches up with the files on disk. While they have a fault, the former code goes on running. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      if (digestOf(this.stamps()) === digestOf(this.seen)) return;
      const isFirst = this.seen.schemas === '';
      const started = performance.now();
      try {
        const paths = await this.generate();
        await this.app.resume();
        if (this.app.failure) return this.pages.alert(this.app.failure);
        for (const path of paths.filter((one) => /^migrations\/.*\.ts$/.test(one)))
          console.log(`Wrote ${path}`);
        const seconds = ((performance.now() - started) / 1000).toFixed(1);
        if (!isFirst) console.log(`Reloaded in ${seconds} s.`);
        const breaks = await this.describe();
        if (breaks) console.error(breaks);
      } catch (error) {
        console.error(explain(error) ?? error);
        this.pages.alert(explain(error) ?? String(error));
      }
    });
  }

  /** Writes the code and the migration, unless the rows refuse it. It leaves the application stopped. */
  async generate(allowLoss?: string[]): Promise<string[]> {
    const [former, now] = [this.seen, this.stamps()];
    this.seen = now;
    const isEdited = former.code !== now.code || former.generated !== now.generated;
    try {
      const paths = await generate(this.root, {
        allowLoss,
        warn,
        verify: async (schemas, planned) => {
          const trial = schemas.faults.length === 0 && (await this.rehearse(schemas, planned));
          if (trial && trial.failure) throw trial.failure;
        },
      });
      this.seen = { ...now, generated: this.generatedStamp() };
      if (paths.length > 0 || (isEdited && former.code !== '')) {
        this.app.forgetCode();
        this.isDescribed = false;
      }
      // Another command may have generated, and then its files are not among `paths`.
      this.pages.reload(former.generated === now.generated ? paths : this.generatedFiles());
      return paths;
    } catch (error) {
      this.seen = { ...former, schemas: now.schemas };
      throw error;
    }
  }

  /** Tries planned migrations and the schemas' SQL on the real rows, and changes nothing. */
  async rehearse(schemas: Schemas, planned: Files): Promise<Trial> {
    // Migrations read dates in the site's time zone.
    setSite(schemas.config.site);
    const drafts = draftsAmong(planned, readHistories(schemas.layers));
    return tryMigrations(this.root, await this.app.stop(), drafts, schemaQueries(schemas.project));
  }

  /** Brings OpenAPI up to date, and says what breaks the API's clients. */
  async describe(allowBreak = false): Promise<string | undefined> {
    if (this.isDescribed && !allowBreak) return undefined;
    const { core, blueprint } = await this.app.load();
    const baseline = readBaseline(this.root);
    const document = await core.describeApi(blueprint);
    await writeDescription(this.root, { document, privileges: core.privilegeNamesOf(blueprint) });
    this.isDescribed = true;
    const breaks = guardApi(this.root, baseline, document, { allowBreak });
    return breaks.length > 0 && !allowBreak ? explainBreaks(breaks) : undefined;
  }

  private stamps(): LiveWorkspace['seen'] {
    const { root } = this;
    const written = (folder: string): string[] =>
      listFiles(root, folder).filter((path) => !path.includes('/generated/'));
    return {
      // Vite follows the interface's edits. Only which files there are concerns the generator.
      schemas: this.stamp([CONFIG_FILE, ...written('schemas')]) + digestOf(written('admin')),
      code: this.stamp([...written('api'), ...written('model')]),
      generated: this.generatedStamp(),
    };
  }

  private generatedStamp(): string {
    return this.stamp(this.generatedFiles());
  }

  private stamp(paths: string[]): string {
    return digestOf(paths) + stampOf(paths.map((path) => join(this.root, path)));
  }

  private generatedFiles(): string[] {
    return ['api', 'model', 'admin']
      .flatMap((side) => listFiles(this.root, `${side}/generated`))
      .filter((path) => !path.endsWith('.d.ts'));
  }
}

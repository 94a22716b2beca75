// A real installation: no demo, an empty database and data folder, and mail that leaves by SMTP.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, SERVER_URL, createDatabase } from '../../support/database.ts';
import { launch } from '../../support/process.ts';
import { clientOf } from '../support.ts';

export async function emptyInstallation(smtp) {
  const dataDir = mkdtempSync(join(tmpdir(), 'makhbar-year-'));
  const database = SERVER_URL && (await createDatabase());
  const env = { DATA_DIR: dataDir, DATABASE_URL: database?.url ?? '', SMTP_URL: smtp.url };
  let running;
  return {
    ...clientOf(() => running),

    /** Runs `makhbar`, and gives what it prints. A failure throws. */
    async run(...args) {
      const command = [join(ROOT, 'cli/makhbar.js'), ...args];
      const options = { cwd: ROOT, env: { ...process.env, ...env } };
      return (await promisify(execFile)(process.execPath, command, options)).stdout;
    },

    async start() {
      running = await launch(env, []);
    },

    async remove() {
      await running?.stop();
      if (database) await database.engine.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

// Debian's nginx and PgBouncer, run from a scratch folder. No system service is used.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { vi } from 'vitest';

const NOBODY = 65_534;

export function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** `prepare` fills the folder and returns the arguments. The result stops the program. */
export async function startDaemon(name, port, prepare) {
  const folder = mkdtempSync(join(tmpdir(), `makhbar-${name}-`));
  const args = prepare(folder);
  // PgBouncer refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  for (const file of owner ? ['.', ...readdirSync(folder)] : [])
    chownSync(join(folder, file), NOBODY, NOBODY);
  const child = spawn(findProgram(name), args, { cwd: folder, ...owner });
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  async function stop() {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
  await vi
    .waitFor(async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect');
      socket.destroy();
    }, 20_000)
    .catch(async () => {
      await stop();
      throw new Error(log);
    });
  return stop;
}

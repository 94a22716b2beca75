import { execFile, spawnSync } from 'node:child_process';
import { join, resolve as resolvePath } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './database.ts';
import { examplesOf } from './examples.js';

export const HAS_CURL = spawnSync('bash', ['-c', 'curl --version']).status === 0;

export const pageOf = (name) => resolvePath(ROOT, 'docs', name);

/** Runs a page's `bash` blocks as one script against a server, and gives what they print. */
export async function runShellExamples(name, address) {
  const blocks = examplesOf(pageOf(name)).filter(({ language }) => language === 'bash');
  const script = blocks.map(({ code }) => code).join('');
  const env = { ...process.env, MAKHBAR: address, no_proxy: '127.0.0.1' };
  return (await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], { env })).stdout;
}

/** Runs the package's binary to its end. */
export function makhbar(args, { cwd = ROOT, env = {} } = {}) {
  return new Promise<{ code; stdout; stderr }>((resolve) =>
    execFile(
      process.execPath,
      [join(ROOT, 'cli/makhbar.js'), ...args],
      { cwd, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

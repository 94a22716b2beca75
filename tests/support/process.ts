import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './database.ts';

/** Runs `makhbar start` as an operator would, on a free port, and waits until it is ready. */
export function launch(env, flags = ['--demo'], cwd = ROOT) {
  return serve(['start', ...flags], env, cwd, /ready at (\S+)/);
}

export function launchWorker(env) {
  return serve(['worker'], env, ROOT, /(worker) is ready/);
}

/** `url` is the application's, and `studio` the address that holds the token. */
export async function launchStudio(env, cwd) {
  const running = await serve(['studio', '--port', '0'], env, cwd, /studio is at (\S+)/);
  return { ...running, studio: running.url, url: /ready at (\S+)/.exec(running.output())[1] };
}

async function serve(command, env, cwd, ready) {
  const child = spawn(process.execPath, [join(ROOT, 'cli/makhbar.js'), ...command], {
    cwd,
    env: { ...process.env, PORT: '0', ...env },
  });
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = ready.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('close', () => reject(new Error(output)));
  });
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (child.exitCode !== null || child.signalCode) return;
    child.kill(signal);
    await once(child, 'exit');
  }
  return { url, stop, pid: child.pid, output: () => output, exitCode: () => child.exitCode };
}

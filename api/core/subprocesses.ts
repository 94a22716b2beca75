// Processes, not threads: the system takes back all that a process held when it ends,
// whereas the typesetter's memory would stay with the server, and its crash would end the server.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';

const IDLE_MS = 30_000;
const MOST_PROCESSES = 2;

let pool: Tinypool | undefined;

/**
 * A function of the file, which runs in a subprocess while this process serves requests. The file is
 * loaded anew there, so it should import little, and nothing of the application's state. Arguments
 * and results are copied as by `structuredClone`.
 */
export function inSubprocess<Work extends (...parameters: never[]) => unknown>(
  file: URL,
  name: string,
): (...parameters: Parameters<Work>) => Promise<Awaited<ReturnType<Work>>> {
  return (...parameters) => (pool ??= openPool()).run({ file: file.href, name, parameters });
}

function openPool(): Tinypool {
  const processes = new Tinypool({
    filename: new URL('subprocess.js', import.meta.url).href,
    runtime: 'child_process',
    serialization: 'advanced',
    env: process.env as Record<string, string>,
    minThreads: 0,
    maxThreads: Math.min(MOST_PROCESSES, availableParallelism()),
    idleTimeout: IDLE_MS,
  });
  // An idle one that is killed leaves no work to fail, and the next work starts another.
  return processes.on('error', () => undefined);
}

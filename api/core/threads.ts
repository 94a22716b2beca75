import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';

/** A thread holds tens of megabytes, so one that has had no work for this long ends. */
const IDLE_MS = 30_000;
const MOST_THREADS = 2;

let pool: Tinypool | undefined;

/**
 * A function of the file, which runs in another thread while this one serves requests. The file is
 * loaded anew there, so it should import little, and nothing of the application's state. Arguments
 * and results are copied as by `structuredClone`.
 */
export function inThread<Work extends (...parameters: never[]) => unknown>(
  file: URL,
  name: string,
): (...parameters: Parameters<Work>) => Promise<Awaited<ReturnType<Work>>> {
  return (...parameters) => {
    pool ??= new Tinypool({
      filename: new URL('thread.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: Math.min(MOST_THREADS, availableParallelism()),
      idleTimeout: IDLE_MS,
    });
    return pool.run({ file: file.href, name, parameters });
  };
}

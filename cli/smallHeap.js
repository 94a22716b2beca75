// Node 24 lets young objects take 128 MB, where Node 20 allows 32. A server gains little speed from
// it, and the limit can only be set as Node starts, so Node starts again in the same process.
const LIMIT = '--max-semi-space-size';
export const SMALL_HEAP = `${LIMIT}=16`;
const SERVERS = ['start', 'worker'];

export function restartWithSmallHeap() {
  const { argv, env, execArgv, execPath, platform } = process;
  const isChosen = [...execArgv, env.NODE_OPTIONS].join().includes(LIMIT);
  // A channel to the parent process would not survive.
  if (isChosen || !SERVERS.includes(argv[2]) || platform === 'win32' || process.channel) return;
  process.execve?.(execPath, [execPath, SMALL_HEAP, ...execArgv, ...argv.slice(1)], env);
}

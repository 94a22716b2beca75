// What each process of `subprocesses.ts` runs. It is JavaScript because it starts without a loader.
import { constants, getPriority, setPriority } from 'node:os';
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
// A signal to the whole service must let the server finish its requests. This ends with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('disconnect', () => process.exit());

export default async function run({ file, name, parameters }) {
  return (await import(file))[name](...parameters);
}

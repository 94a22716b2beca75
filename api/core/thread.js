// What a thread of `threads.ts` runs. It is JavaScript because a thread starts without a loader.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });

export default async function run({ file, name, parameters }) {
  return (await import(file))[name](...parameters);
}

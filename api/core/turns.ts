import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** The items one by one, with pauses that let other requests through. */
export async function* inTurns<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncIterable<Item> {
  let since = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

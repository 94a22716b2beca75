import { setImmediate } from 'node:timers/promises';

const TURN_MS = 5;
const STRETCH = 50_000;

let lastInLine: Promise<unknown> = Promise.resolve();
let turnEndsAt = 0;

/**
 * Lets other requests be served, if this turn of the event loop has lasted long enough. Long works
 * resume one in each turn, so that twenty of them delay a request no more than one does.
 */
export async function yieldTurn(): Promise<void> {
  if (performance.now() < turnEndsAt) return;
  await (lastInLine = lastInLine.then(() => setImmediate()));
  turnEndsAt = performance.now() + TURN_MS;
}

/** Iterates over the items, yielding to the event loop so that other requests are served. */
export async function* inTurns<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncIterable<Item> {
  for await (const item of items) {
    yield item;
    if (performance.now() >= turnEndsAt) await yieldTurn();
  }
}

/** The start and end of each stretch of a long array, in turns. */
export async function* stretchesOf(length: number): AsyncIterable<[start: number, end: number]> {
  for (let start = 0; start < length; start += STRETCH) {
    await yieldTurn();
    yield [start, Math.min(start + STRETCH, length)];
  }
}

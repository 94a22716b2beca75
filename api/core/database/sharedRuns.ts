import { setImmediate } from 'node:timers/promises';

interface Run {
  hasStarted: boolean;
  items: unknown[];
  results: Promise<unknown[]>;
}

/** More than this in one statement saves nothing more, and makes the first wait for the last. */
const MOST_ITEMS = 100;

/**
 * Does one run of a kind of work for all who ask for it together. None joins a run that has begun,
 * since it may have begun before a write of theirs.
 */
export class SharedRuns {
  private readonly latest = new Map<string, Run>();

  /** A run takes callers until the last run of its kind ends, or for one turn of the event loop. */
  constructor(private readonly startsAfter: 'run' | 'turn') {}

  /** `work` is that of the run's first caller. It gives a result for each item, in order. */
  async join<Item, Result>(
    kind: string,
    item: Item,
    work: (items: Item[]) => Promise<Result[]>,
  ): Promise<Result> {
    const last = this.latest.get(kind);
    const isOpen = last && !last.hasStarted && last.items.length < MOST_ITEMS;
    const run = isOpen ? last : this.queue(kind, work);
    const place = run.items.push(item) - 1;
    return (await run.results)[place] as Result;
  }

  private queue<Item>(kind: string, work: (items: Item[]) => Promise<unknown[]>): Run {
    const items: Item[] = [];
    const awaited = this.startsAfter === 'run' ? this.latest.get(kind)?.results : setImmediate();
    const results = Promise.allSettled([awaited])
      .then(() => {
        run.hasStarted = true;
        return work(items);
      })
      .finally(() => this.latest.get(kind) === run && this.latest.delete(kind));
    const run: Run = { hasStarted: false, items, results };
    this.latest.set(kind, run);
    return run;
  }
}

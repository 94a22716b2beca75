import { addDays, today } from 'makhbar/model';

const MODULUS = 2 ** 32;
/** A prime, which keeps the favoured items from being neighbours. */
const STRIDE = 7919;

/** Draws that are the same on every run with the same seed. */
export class Chance {
  constructor(private state: number) {}

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    this.state = (this.state * 1_664_525 + 1_013_904_223) % MODULUS;
    return min + Math.floor((this.state / MODULUS) * (max - min + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return nth(items, this.between(0, items.length - 1));
  }

  /**
   * The item that gets share number `index`. The first `even` shares go round; of the others, a
   * few items get many, and the first gets most. A greater `skew` widens the gap.
   */
  deal<Item>(items: readonly Item[], index: number, even: number, skew = 1.5): Item {
    if (index < even) return nth(items, index);
    const rank = Math.floor(items.length * (this.between(0, MODULUS - 1) / MODULUS) ** skew);
    return nth(items, rank * STRIDE);
  }

  /** A day from `min` to `max` years away from today; the past is negative. */
  day(min: number, max: number): string {
    return addDays(today(), this.between(Math.round(min * 365), Math.round(max * 365)));
  }
}

/** Counts round the list as often as needed. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
}

import { stretchesOf } from '../turns.ts';
import type { Part } from './members.ts';

/** A set of columns: one column, and the set of the others, if there are any. */
interface ColumnSet {
  column: number;
  others?: ColumnSet;
}

/** Adds up members by row and column. The last row and the last column are the totals. */
export class Grid {
  private readonly width: number;
  private readonly sets: (ColumnSet | undefined)[] = [undefined];
  /** The index of each member's set. Many share one, which keeps the sets few. */
  private readonly setAt: Int32Array;

  constructor(
    size: number,
    private readonly rows: Part[],
    columns: Part[],
  ) {
    const { sets } = this;
    this.width = columns.length + 1;
    this.setAt = new Int32Array(columns.length > 0 ? size : 0);
    columns.forEach(({ places }, column) => {
      const widened = new Int32Array(sets.length);
      for (let at = 0; at < places.length; at += 1) {
        const place = places[at] ?? 0;
        const set = this.setAt[place] ?? 0;
        this.setAt[place] = widened[set] ||= sets.push({ column, others: sets[set] }) - 1;
      }
    });
  }

  /** `weights` has a number for each place, which is 0 where there is no member. */
  async sum(weights: Uint8Array | Float64Array): Promise<Float64Array[]> {
    const lines: Float64Array[] = [];
    // The totals come last, from every place.
    for (const { places } of [...this.rows, { places: undefined }]) {
      const line = new Float64Array(this.width);
      for await (const stretch of stretchesOf((places ?? weights).length))
        this.add(line, weights, stretch, places);
      lines.push(line);
    }
    return lines;
  }

  private add(
    line: Float64Array,
    weights: Uint8Array | Float64Array,
    [start, end]: [number, number],
    places?: Int32Array,
  ): void {
    const { sets, setAt, width } = this;
    let total = 0;
    for (let at = start; at < end; at += 1) {
      const place = places?.[at] ?? at;
      const weight = weights[place] ?? 0;
      total += weight;
      if (width === 1) continue;
      for (let set = sets[setAt[place] ?? 0]; set; set = set.others)
        line[set.column] = (line[set.column] ?? 0) + weight;
    }
    line[width - 1] = (line[width - 1] ?? 0) + total;
  }
}

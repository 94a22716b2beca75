import type { Scalar } from 'makhbar/model';
import { stretchesOf } from '../turns.ts';

/** Records that have one key. */
export interface Listing {
  key: Scalar | null;
  ids: Int32Array;
}

/** The members that have one key, each once. */
export interface Part {
  key: Scalar | null;
  places: Int32Array;
}

/** Ids serve as places while they leave no more than this many places for each member. */
const MOST_SPREAD = 8;
const OUTSIDE = 0;
const UNLISTED = 1;

/** The records that are counted. Each has a place, so that plain arrays can describe them. */
export class Members {
  readonly count: number;
  /** 1 at each member's place, and 0 elsewhere. */
  readonly present: Uint8Array;
  /** When the ids lie far apart, a member's place is its rank among them. */
  private readonly sorted?: Int32Array;

  constructor(lists: Int32Array[]) {
    this.count = lists.reduce((sum, { length }) => sum + length, 0);
    const last = lists.reduce((most, ids) => Math.max(most, highest(ids)), 0);
    if (last > MOST_SPREAD * this.count) this.sorted = concat(lists).sort();
    this.present = new Uint8Array(this.sorted ? this.count : last + 1);
    for (const ids of lists)
      for (let at = 0; at < ids.length; at += 1) this.present[this.placeOf(ids[at] ?? 0)] = 1;
  }

  /** Any other record gets a place that is not `present`. */
  placeOf(id: number): number {
    return this.sorted ? rankOf(this.sorted, id) : id;
  }

  /**
   * The groups that have members, made in the listings' own arrays. A key may be listed several
   * times, and a member under several keys. One that is listed nowhere has the key null.
   */
  async split(listings: Listing[]): Promise<Part[]> {
    const byKey = new Map<Scalar | null, Int32Array[]>();
    for (const { key, ids } of listings) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)?.push(ids);
    }
    const parts: Part[] = [];
    // Each member holds the mark of the last part that met it.
    const marks = new Int32Array(this.present);
    for (const [key, lists] of byKey) {
      const ids = concat(lists);
      let length = 0;
      for await (const [start, end] of stretchesOf(ids.length)) {
        const kept = this.mark(ids.subarray(start, end), marks, UNLISTED + 1 + parts.length);
        ids.set(kept, length);
        length += kept.length;
      }
      const places = ids.subarray(0, length);
      if (places.length > 0) parts.push({ key, places });
    }
    const unlisted = placesOf(marks, UNLISTED);
    if (unlisted.length === 0) return parts;
    const keyless = parts.find(({ key }) => key === null);
    if (!keyless) return [...parts, { key: null, places: unlisted }];
    keyless.places = concat([keyless.places, unlisted]);
    return parts;
  }

  /** Overwrites the ids with the places of the members among them, without repeats. */
  private mark(ids: Int32Array, marks: Int32Array, mark: number): Int32Array {
    let length = 0;
    for (let at = 0; at < ids.length; at += 1) {
      const place = this.placeOf(ids[at] ?? 0);
      const last = marks[place] ?? OUTSIDE;
      if (last === OUTSIDE || last === mark) continue;
      marks[place] = mark;
      ids[length++] = place;
    }
    return ids.subarray(0, length);
  }
}

/** A negative id cannot be a place, and counts as the highest of all. */
function highest(ids: Int32Array): number {
  let most = 0;
  for (let at = 0; at < ids.length; at += 1) most = Math.max(most, (ids[at] ?? 0) >>> 0);
  return most;
}

function rankOf(sorted: Int32Array, id: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < id) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === id ? low : sorted.length;
}

function placesOf(marks: Int32Array, mark: number): Int32Array {
  const places: number[] = [];
  for (let at = marks.indexOf(mark); at >= 0; at = marks.indexOf(mark, at + 1)) places.push(at);
  return Int32Array.from(places);
}

/** A single list is given back as it is. */
export function concat(lists: Int32Array[]): Int32Array {
  if (lists[0] && lists.length === 1) return lists[0];
  const all = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}

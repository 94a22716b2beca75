import { loadConfig } from '../../generator/config.ts';
import { type Entry, additionsFrom, parseKey } from '../../generator/database/entries.ts';
import { type History, readHistories } from '../../generator/database/history.ts';
import { json, writeText } from '../../generator/files.ts';
import { layersOf } from '../../generator/layers.ts';
import { type Replay, withReplay } from './replay.ts';

/** Makes the snapshots say where the migrations do lead, and returns the entries that it corrected. */
export async function repairSnapshots(root: string): Promise<string[]> {
  const histories = readHistories(layersOf(root, await loadConfig(root)));
  const written = histories.filter(({ layer }) => !layer.installed);
  return withReplay(root, histories, async ({ differences, found }) => {
    for (const { key } of differences) {
      const holder = (name: string): History | undefined =>
        written.findLast(({ entries }) => entries.has(name));
      const history = holder(key) ?? holder(parseKey(key).table) ?? written.at(-1);
      if (history) correct(history, key, found);
    }
    if (differences.length > 0) {
      for (const { snapshotFile, entries } of written)
        writeText(root, snapshotFile, json(additionsFrom(entries)));
    }
    return differences.map(({ key }) => key);
  });
}

function correct({ entries }: History, key: string, found: Replay['found']): void {
  const { table, part } = parseKey(key);
  const actual = found.get(key);
  if (!part) {
    const isOfTable = (other: string): boolean => parseKey(other).table === table;
    for (const other of [...entries.keys()].filter(isOfTable)) entries.delete(other);
    for (const [other, entry] of found)
      if (isOfTable(other)) entries.set(other, adopted(other, entry));
  } else if (part === 'derived') {
    entries.set(key, adopted(key, entries.get(key) ?? actual ?? {}));
  } else if (actual) {
    entries.set(key, { ...entries.get(key), notNull: undefined, ...actual, unknown: true });
  } else {
    entries.delete(key);
  }
}

function adopted(key: string, entry: Entry): Entry {
  return parseKey(key).part === 'derived' ? { columns: [], ...entry, unknown: true } : entry;
}

import { isDeepStrictEqual } from 'node:util';
import { type AnyRecord, type Values, fieldsNamed } from 'makhbar/model';
import { inTransaction, rolledBack } from '../context.ts';
import { type Entity, perEntity } from '../entity.ts';
import { notFound } from '../errors.ts';
import { fileKeysOf } from '../files/links.ts';
import { inTurns } from '../turns.ts';
import type { Context } from '../types.ts';
import { audit, changesOf } from './audit.ts';
import { isRefusal } from './constraints.ts';
import type { WriteResult } from './createMany.ts';
import { lockRecords } from './locks.ts';
import { Revision } from './revision.ts';
import { type Loaded, loadBatch, masked } from './select.ts';
import { type RowChange, updateRows } from './store.ts';
import { updateRecord } from './write.ts';

export interface Update {
  id: number;
  /** As for `updateRecord`. Its references lead to readable records. */
  input: Values;
}

interface Row {
  index: number;
  revision: Revision;
}

/** The fields by which other records of the entity are refused, found or placed. */
const tellingFieldsOf = perEntity((entity) => {
  const { constraints, display, fields } = entity;
  // The condition of a partial constraint may read any field.
  if (constraints.some(({ partial }) => partial)) return fields;
  const keys = constraints.flatMap((constraint) => [
    ...constraint.fields,
    ...(constraint.per ?? []),
  ]);
  return [
    ...[...display, ...keys].flatMap((name) => fieldsNamed(entity, name)),
    ...fields.filter(({ reference }) => reference?.entity === entity.name),
  ];
});

/**
 * Gives the results of calling `updateRecord` on distinct records in order, with far fewer
 * statements. The caller opens the transaction.
 *
 * In a dry run, a change that no other row can depend on is undone at once, which frees its record
 * for those who edit it. `redo` makes such changes again when a hook is about to look.
 */
export class Updater {
  private results: WriteResult[] = [];
  private readonly undone: RowChange[][] = [];

  constructor(
    private readonly ctx: Context,
    private readonly entity: Entity,
    private readonly isDryRun = false,
  ) {}

  /** A hook that runs after a write may change the next record, so each then goes alone. */
  get isBatching(): boolean {
    const hooks = this.ctx.app.registry.hooks(this.entity);
    return !hooks.some((hook) => hook.afterWrite ?? hook.affectsAccess);
  }

  async update(updates: Update[]): Promise<WriteResult[]> {
    this.results = [];
    if (!this.isBatching) {
      for (const [index, { id, input }] of updates.entries())
        await this.settle(index, () => updateRecord(this.ctx, this.entity, id, input));
      return this.results;
    }
    // The more often hooks query, the fewer records are read ahead.
    for (let [start, size] = [0, updates.length]; start < updates.length;) {
      const count = await this.updateUntilQuery(updates.slice(start, start + size), start);
      [start, size] = [start + count, 2 * count];
    }
    return this.results;
  }

  async redo(): Promise<void> {
    for (const changes of this.undone.splice(0))
      await updateRows(this.ctx.db, this.entity, changes);
  }

  /** A hook that has queried may have changed the records that follow. Says how many are done. */
  private async updateUntilQuery(updates: Update[], start: number): Promise<number> {
    const ids = updates.map(({ id }) => id);
    const records = await this.load(this.ctx, ids);
    const waiting: Row[] = [];
    let flushing: Promise<void> | undefined;
    // A hook that queries must find the earlier rows, so they are stored before its first statement.
    const flush = (): Promise<void> =>
      (flushing ??= this.store(waiting, false).then(() => this.redo()));
    for await (const [place, { id, input }] of inTurns(updates.entries())) {
      const index = start + place;
      try {
        const revision = await Revision.prepare(
          this.ctx,
          this.entity,
          records.get(id),
          input,
          flush,
        );
        if (this.isPlain(revision)) waiting.push({ index, revision });
        else {
          if (revision.isValid) await flush();
          await this.storeAlone({ index, revision });
        }
      } catch (error) {
        this.refuse(index, error);
      }
      if (!flushing) continue;
      // The hook may have caught a failure of the flush, which must still stop the batch.
      await flushing;
      return place + 1;
    }
    const isFree = ({ revision }: Row): boolean => this.isDryRun && !this.isTelling(revision);
    await this.store(waiting.filter(isFree), true);
    await this.store(
      waiting.filter((row) => !isFree(row)),
      false,
    );
    return updates.length;
  }

  /** Whether its row and its lists are all that there is to check and to store. */
  private isPlain({ transaction, isValid, changed, before, prepared }: Revision): boolean {
    const { entity } = this;
    return (
      isValid &&
      !transaction.hasBegun &&
      !entity.fields.some(({ name, reference }) => reference?.tree && changed.includes(name)) &&
      isDeepStrictEqual(fileKeysOf(entity, before.record), fileKeysOf(entity, prepared.after))
    );
  }

  private isTelling({ changed }: Revision): boolean {
    return tellingFieldsOf(this.entity).some(({ name }) => changed.includes(name));
  }

  private async store(rows: Row[], isUndone: boolean): Promise<void> {
    const changing = rows.flatMap(({ revision }) => (revision.changed.length > 0 ? revision : []));
    const changes = changing.map(({ before, prepared, changed }) => ({
      id: before.record.id,
      values: Object.fromEntries(changed.map((name) => [name, prepared.after[name]])),
    }));
    let saved = new Map<number, Loaded>();
    try {
      const enclose = isUndone ? rolledBack : inTransaction;
      if (changes.length > 0)
        saved = await enclose(this.ctx, (ctx) => this.write(ctx, changing, changes));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (rows.length === 1) return this.storeAlone(rows[0] as Row);
      const half = Math.ceil(rows.length / 2);
      await this.store(rows.slice(0, half), isUndone);
      return this.store(rows.slice(half), isUndone);
    }
    if (isUndone) this.undone.push(changes);
    for (const { index, revision } of rows) {
      const { before, transaction } = revision;
      await transaction.end(true);
      this.results[index] = { record: masked(this.entity, saved.get(before.record.id) ?? before) };
    }
  }

  /** Throws if any of them is refused. */
  private async write(
    ctx: Context,
    revisions: Revision[],
    changes: RowChange[],
  ): Promise<Map<number, Loaded>> {
    const { entity } = this;
    const ids = changes.map(({ id }) => id);
    await lockRecords(ctx, entity, ids);
    await updateRows(ctx.db, entity, changes);
    const saved = await this.load(ctx, ids);
    const entries = revisions.map((revision) => {
      const before = revision.before.record;
      const loaded = saved.get(before.id);
      if (!loaded) throw notFound(entity.label);
      revision.requireSaved(loaded);
      const { record } = loaded;
      const changes = changesOf(revision.changed, before, record);
      return { event: 'edit' as const, entity, record, changes };
    });
    await audit(ctx, entries);
    return saved;
  }

  private storeAlone({ index, revision }: Row): Promise<void> {
    return this.settle(index, async () =>
      masked(this.entity, await revision.transaction.endWith(() => revision.store())),
    );
  }

  private load(ctx: Context, ids: number[]): Promise<Map<number, Loaded>> {
    return loadBatch(ctx, this.entity, ids, ['read', 'update']);
  }

  private async settle(index: number, work: () => Promise<object>): Promise<void> {
    try {
      this.results[index] = { record: (await work()) as AnyRecord };
    } catch (error) {
      this.refuse(index, error);
    }
  }

  private refuse(index: number, error: unknown): void {
    if (!isRefusal(error)) throw error;
    this.results[index] = { refusal: error };
  }
}

import { type AnyRecord, type Problems, checkRecord, fill } from 'makhbar/model';
import { withOwnPlace } from '../access/prospect.ts';
import type { Entity } from '../entity.ts';
import { AppError } from '../errors.ts';
import { isRefusal } from '../records/constraints.ts';
import { createMany } from '../records/createMany.ts';
import { merge } from '../records/input.ts';
import { type Update, Updater } from '../records/updateMany.ts';
import { inTurns } from '../turns.ts';
import type { Context } from '../types.ts';
import { importedFields } from './columns.ts';
import { type Draft, WHOLE_ROW, fieldOf, isSound } from './draft.ts';
import { editsOf } from './edits.ts';
import { loadMany } from './loadMany.ts';
import { Names } from './names.ts';
import { loadExported } from './sinceExport.ts';
import type { Tally } from './tally.ts';
import { texts } from './texts.ts';

interface Edit extends Update {
  draft: Draft;
  changed: string[];
}

/** Writes recognised drafts, and tells the tally what became of each. */
export class Writer {
  private readonly names = new Names();
  private readonly updater: Updater;

  constructor(
    private readonly ctx: Context,
    private readonly entity: Entity,
    private readonly tally: Tally,
    private readonly options: { clearEmpty?: boolean; dryRun?: boolean },
  ) {
    this.updater = new Updater(ctx, entity, options.dryRun);
  }

  /** Updates go first: one may end a period, or free a code, that a new row takes up. */
  async write(drafts: Draft[]): Promise<void> {
    await this.recall(drafts);
    const known = drafts.filter(({ before }) => before);
    for (const group of this.updater.isBatching ? [known] : known.map((draft) => [draft]))
      await this.update(group);
    const fresh: Draft[] = [];
    for (const draft of drafts.filter(({ before }) => !before)) {
      if (!this.entity.operations.includes('create'))
        this.tally.refuse(draft, { [WHOLE_ROW]: fill(texts.noCreation) });
      else if (isSound(draft)) fresh.push(draft);
      else this.tally.refuse(draft, { ...this.brokenRules(draft), ...draft.problems });
    }
    if (fresh.length > 0) await this.create(fresh);
  }

  /** Fetches what comparing these rows with their records needs. */
  private async recall(drafts: Draft[]): Promise<void> {
    await loadExported(this.ctx, this.entity, drafts);
    await this.names.learn(
      this.ctx,
      importedFields(this.entity),
      drafts.flatMap(({ before, exported }) => [before ?? [], exported ?? []].flat()),
    );
  }

  private async update(drafts: Draft[]): Promise<void> {
    const edits: Edit[] = [];
    for await (const draft of inTurns(drafts)) {
      const edit = this.editOf(draft, draft.before as AnyRecord);
      if (edit) edits.push(edit);
    }
    for (const [index, result] of (await this.updater.update(edits)).entries()) {
      const { draft, changed } = edits[index] as Edit;
      if ('refusal' in result) await this.retry(draft, result.refusal);
      else if (result.record.version === draft.before?.version) this.tally.leave(draft);
      else this.tally.accept(draft, 'updated', result.record, changed);
    }
  }

  /** What a row asks of its record. One that asks nothing, or cannot, is counted at once. */
  private editOf(draft: Draft, before: AnyRecord): Edit | void {
    const { entity, names, tally } = this;
    const { clearEmpty } = this.options;
    const { values, conflicts, notes } = editsOf(draft, before, { entity, names, clearEmpty });
    const changed = Object.keys(values);
    const faults = Object.entries(draft.problems).filter(
      ([path]) => path === WHOLE_ROW || changed.includes(fieldOf(path)),
    );
    const problems = { ...conflicts, ...Object.fromEntries(faults) };
    Object.assign(draft.notes, notes);
    if (Object.keys(problems).length > 0) return tally.refuse(draft, problems);
    if (changed.length === 0) return tally.leave(draft);
    if (!entity.operations.includes('update'))
      return tally.refuse(draft, { [WHOLE_ROW]: fill(texts.noUpdate) });
    return { draft, changed, id: before.id, input: { ...values, version: before.version } };
  }

  /** Compares again a record that changed since its batch was read, by a colleague or by a hook. */
  private async retry(draft: Draft, error: unknown): Promise<void> {
    const { id, version } = draft.before as AnyRecord;
    const isOvertaken = error instanceof AppError && error.code === 'stale_version';
    const [latest] = isOvertaken ? await loadMany(this.ctx, this.entity, [id]) : [];
    if (!latest || latest.version === version) return this.refuse(draft, error);
    draft.before = latest as AnyRecord;
    await this.recall([draft]);
    await this.update([draft]);
  }

  private async create(drafts: Draft[]): Promise<void> {
    const inputs = drafts.map(({ values }) => withOwnPlace(this.ctx, this.entity, values));
    const results = await createMany(this.ctx, this.entity, inputs, () => this.updater.redo());
    results.forEach((result, index) => {
      const draft = drafts[index] as Draft;
      if ('record' in result) this.tally.accept(draft, 'created', result.record);
      else this.refuse(draft, result.refusal);
    });
  }

  private refuse(draft: Draft, error: unknown): void {
    if (!isRefusal(error)) throw error;
    this.tally.refuse(draft, problemsOf(error));
  }

  /** What else is wrong with the cells of a refused row, so that one correction is enough. */
  private brokenRules({ values, problems }: Draft): Problems {
    if (WHOLE_ROW in problems) return {};
    const broken = checkRecord(this.entity, merge(this.entity, values));
    return Object.fromEntries(Object.entries(broken).filter(([path]) => fieldOf(path) in values));
  }
}

function problemsOf(refusal: unknown): Problems {
  if (refusal instanceof AppError) return refusal.problems ?? { [WHOLE_ROW]: refusal.label };
  return { [WHOLE_ROW]: fill(texts.conflict) };
}

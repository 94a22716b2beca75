import { isDeepStrictEqual } from 'node:util';
import {
  type AnyRecord,
  LANGUAGES,
  type Problems,
  checkRecord,
  fill,
  findField,
} from 'makhbar/model';
import pg from 'pg';
import { CELL_LENGTH } from '../documents/tableLimits.ts';
import { NeedsOwnTurn } from '../database/withoutQueries.ts';
import type { Entity } from '../entity.ts';
import { AppError } from '../errors.ts';
import { merge } from '../records/input.ts';
import { createRecord, updateRecord } from '../records/write.ts';
import type { Context } from '../types.ts';
import { importedFields } from './columns.ts';
import { createMany } from './createMany.ts';
import { type Draft, WHOLE_ROW, fieldOf, isSound } from './draft.ts';
import { Names } from './names.ts';
import { spell } from './spell.ts';
import type { Tally } from './tally.ts';
import { texts } from './texts.ts';

/** Below this, halving a refused batch costs more than writing its rows one by one. */
const SMALLEST_BATCH = 16;

/** Writes recognised drafts, and tells the tally what became of each. */
export class Writer {
  private readonly names = new Names();
  private canBatch = true;

  constructor(
    private readonly ctx: Context,
    private readonly entity: Entity,
    private readonly tally: Tally,
  ) {}

  /** Updates go first: one may end a period, or free a code, that a new row takes up. */
  async write(drafts: Draft[]): Promise<void> {
    await this.names.learn(
      this.ctx,
      importedFields(this.entity),
      drafts.flatMap(({ before }) => before ?? []),
    );
    const fresh: Draft[] = [];
    for (const draft of drafts) {
      if (draft.before) await this.update(draft, draft.before);
      else if (!this.entity.operations.includes('create'))
        this.tally.refuse(draft, { [WHOLE_ROW]: fill(texts.noCreation) });
      else if (isSound(draft)) fresh.push(draft);
      else this.tally.refuse(draft, { ...this.brokenRules(draft), ...draft.problems });
    }
    if (fresh.length > 0) await this.create(fresh);
  }

  private async update(draft: Draft, before: AnyRecord): Promise<void> {
    const changed = Object.keys(draft.cells).filter((name) => this.changes(draft, before, name));
    const problems = Object.entries(draft.problems).filter(
      ([path]) => path === WHOLE_ROW || changed.includes(fieldOf(path)),
    );
    if (problems.length > 0) return this.tally.refuse(draft, Object.fromEntries(problems));
    if (changed.length === 0) return this.tally.leave();
    if (!this.entity.operations.includes('update'))
      return this.tally.refuse(draft, { [WHOLE_ROW]: fill(texts.noUpdate) });
    await this.attempt(draft, async () => {
      const values = Object.fromEntries(changed.map((name) => [name, draft.values[name]]));
      const record = await updateRecord(this.ctx, this.entity, before.id, values);
      if (record.version === before.version) this.tally.leave();
      else this.tally.accept(draft, 'updated', record, changed);
    });
  }

  /** A cell that still reads as the export wrote it changes nothing, even where it holds less. */
  private changes({ cells, values }: Draft, before: AnyRecord, name: string): boolean {
    const { entity, names } = this;
    const field = findField(entity, name);
    if (!field || field.readOnly) return false;
    if (name in values && isDeepStrictEqual(values[name], before[name])) return false;
    const cell = plain(String(cells[name]));
    if (field.kind === 'decimal' && cell.replace(',', '.') === String(before[name])) return false;
    if (field.kind === 'instant' && name in values)
      return (
        spell(field, values[name], { entity, names, language: 'fr' }) !==
        spell(field, before[name], { entity, names, language: 'fr' })
      );
    return LANGUAGES.every(
      (language) => plain(spell(field, before[name], { entity, names, language })) !== cell,
    );
  }

  private async create(drafts: Draft[]): Promise<void> {
    if (!this.canBatch || drafts.length < SMALLEST_BATCH) {
      for (const draft of drafts)
        await this.attempt(draft, async () =>
          this.tally.accept(
            draft,
            'created',
            await createRecord(this.ctx, this.entity, draft.values),
          ),
        );
      return;
    }
    try {
      const results = await createMany(
        this.ctx,
        this.entity,
        drafts.map(({ values }) => values),
      );
      drafts.forEach((draft, index) => {
        const result = results[index] ?? { problems: {} };
        if ('record' in result) this.tally.accept(draft, 'created', result.record);
        else this.tally.refuse(draft, result.problems);
      });
    } catch (error) {
      if (error instanceof NeedsOwnTurn) this.canBatch = false;
      else if (!problemsOf(error)) throw error;
      const half = Math.ceil(drafts.length / 2);
      await this.create(drafts.slice(0, half));
      await this.create(drafts.slice(half));
    }
  }

  private async attempt(draft: Draft, write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      const problems = problemsOf(error);
      if (!problems) throw error;
      this.tally.refuse(draft, problems);
    }
  }

  /** What else is wrong with the cells of a refused row, so that one correction is enough. */
  private brokenRules({ values, problems }: Draft): Problems {
    if (WHOLE_ROW in problems) return {};
    const broken = checkRecord(this.entity, merge(this.entity, values));
    return Object.fromEntries(Object.entries(broken).filter(([path]) => fieldOf(path) in values));
  }
}

/** What a refusal says of its row. Undefined for a failure that is not the row's. */
function problemsOf(error: unknown): Problems | undefined {
  if (error instanceof AppError) return error.problems ?? { [WHOLE_ROW]: error.label };
  const isAboutData = error instanceof pg.DatabaseError && /^(2[23]|54)/.test(error.code ?? '');
  return isAboutData ? { [WHOLE_ROW]: fill(texts.conflict) } : undefined;
}

function plain(text: string): string {
  return text.slice(0, CELL_LENGTH).replace(/\r\n?/g, '\n').trim();
}

import type { Field, Label, Values } from 'makhbar/model';
import { readableNames } from '../records/hits.ts';
import type { Context } from '../types.ts';

/** The names of referenced records. One that the user may not read has none. */
export class Names {
  private readonly known = new Map<string, Map<unknown, Label | undefined>>();

  /** Fetches the names that these fields of these records refer to. */
  async learn(ctx: Context, fields: readonly Field[], records: readonly object[]): Promise<void> {
    for (const { name, reference, fields: columns } of fields) {
      if (!reference && !columns) continue;
      const items = records.flatMap((record) => (record as Values)[name] ?? []);
      if (columns) await this.learn(ctx, columns, items);
      if (reference) await this.fetch(ctx, reference.entity, items);
    }
  }

  of(entity: string, id: unknown): Label | undefined {
    return this.known.get(entity)?.get(id);
  }

  private async fetch(ctx: Context, name: string, ids: unknown[]): Promise<void> {
    const known = this.known.get(name) ?? new Map<unknown, Label | undefined>();
    this.known.set(name, known);
    const wanted = [...new Set(ids)].filter((id) => !known.has(id));
    if (wanted.length === 0) return;
    const names = await readableNames(ctx, ctx.app.registry.entity(name), wanted);
    for (const id of wanted) known.set(id, names.get(id));
  }
}

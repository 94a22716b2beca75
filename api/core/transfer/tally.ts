import {
  type BaseRecord,
  type Label,
  type Language,
  type Problems,
  findField,
  inLanguage,
} from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { labelOf, scriptOf } from './columns.ts';
import { type Draft, fieldOf } from './draft.ts';
import { isFullName } from './fullName.ts';
import type { Header } from './header.ts';
import { IMPORT_LIMITS } from './limits.ts';
import type { ImportReport } from './schemas.ts';

type Questions = NonNullable<ImportReport['questions']>;

/** Counts every row, and lists the first ones, in the user's language. */
export class Tally {
  private readonly counts = { created: 0, updated: 0, unchanged: 0, refused: 0 };
  private readonly errors: ImportReport['errors'] = [];
  private readonly notes: ImportReport['errors'] = [];
  private readonly questions = { open: [] as Questions, proposed: [] as Questions };
  private readonly changes: ImportReport['changes'] = [];

  constructor(
    private readonly entity: Entity,
    private readonly header: Header,
    private readonly language: Language,
  ) {}

  get done(): number {
    return Object.values(this.counts).reduce((sum, count) => sum + count);
  }

  accept(
    draft: Draft,
    outcome: 'created' | 'updated',
    record: BaseRecord,
    fields: string[] = [],
  ): void {
    this.counts[outcome]++;
    this.note(draft);
    if (this.changes.length >= IMPORT_LIMITS.listedRows) return;
    this.changes.push({
      row: draft.source.number,
      outcome,
      name: this.say(record.display),
      columns: fields.flatMap((name) => this.columnOf(name) ?? []),
    });
  }

  leave(draft: Draft): void {
    this.counts.unchanged++;
    this.note(draft);
  }

  refuse(draft: Draft, problems: Problems): void {
    this.ask(draft);
    if (++this.counts.refused <= IMPORT_LIMITS.listedRows)
      this.errors.push(...this.remarksOn(draft, problems));
  }

  report(): Omit<ImportReport, 'saved'> {
    const inOrder = (a: { row: number }, b: { row: number }): number => a.row - b.row;
    const ignored = this.header.columns.filter(
      ({ heading, field, readOnly }) => heading && field === null && !readOnly,
    );
    return {
      ...this.counts,
      errors: this.errors.toSorted(inOrder),
      notes: this.notes.toSorted(inOrder),
      questions: [...this.questions.open, ...this.questions.proposed].toSorted(inOrder),
      changes: this.changes.toSorted(inOrder),
      ignored_columns: ignored.map(({ heading }) => heading),
    };
  }

  /** Proposals are listed apart, so that they never crowd out a question that needs an answer. */
  private ask({ source, questions }: Draft): void {
    for (const { key, message, choices, answer, proposal } of questions) {
      const list = proposal ? this.questions.proposed : this.questions.open;
      if (list.length >= IMPORT_LIMITS.listedQuestions) continue;
      list.push({
        key,
        row: source.number,
        message: this.say(message),
        choices: choices.map((choice) => ({ ...choice, label: this.say(choice.label) })),
        answer: answer ?? proposal ?? null,
      });
    }
  }

  private note(draft: Draft): void {
    this.ask(draft);
    if (this.notes.length < IMPORT_LIMITS.listedRows)
      this.notes.push(...this.remarksOn(draft, draft.notes));
  }

  private remarksOn({ source }: Draft, remarks: Problems): ImportReport['errors'] {
    return Object.entries(remarks).map(([path, remark]) => ({
      row: source.number,
      column: this.columnOf(path) ?? this.columnOf(fieldOf(path)),
      message: this.say(remark),
    }));
  }

  /** The file's own heading; for a column that it lacks, the one to add. */
  private columnOf(name: string): string | null {
    const field = findField(this.entity, name);
    if (!field) return null;
    const headingOf = (target?: string): string | undefined =>
      this.header.columns.find((column) => column.field === target)?.heading;
    const fullName = this.header.columns.find(
      (column) =>
        field.personName && isFullName(column.field) && name.endsWith(scriptOf(column.heading)),
    );
    return (
      headingOf(name) ?? headingOf(field.pair) ?? fullName?.heading ?? labelOf(field, this.language)
    );
  }

  private say(label: Label): string {
    return inLanguage(label, this.language);
  }
}

import {
  TABLE_LIMITS,
  Type,
  defineFeature,
  defineRoute,
  invalidField,
  receiveFile,
} from 'makhbar/api';
import { isDate, ruleTexts } from 'makhbar/model';
import { editionHooks } from './editionHooks.ts';
import { ListReportSchema, importJournalList } from './importList.ts';
import { CATEGORIES, CLASSES, type JournalCategory, type JournalClass } from './vocabulary.ts';

const ClassSchema = Type.Optional(
  Type.Unsafe<JournalClass>({ type: 'integer', enum: CLASSES.map(({ value }) => value) }),
);

const importRoute = defineRoute({
  method: 'POST',
  url: '/journal-lists/import',
  operationId: 'importJournalList',
  heavy: true,
  summary: 'Import a spreadsheet or a Scimago file as a dated edition of the journal list',
  description:
    'A row with an error stops the whole import unless `skip_errors` is set. `class`, `category` and `predatory` apply to rows that do not say; `q1` to `q4` give each quartile its class.',
  tag: 'journal-editions',
  access: { privilege: 'journal-editions.create' },
  upload: true,
  query: Type.Object({
    name: Type.String({ maxLength: 255, pattern: '\\S' }),
    start_date: Type.String({
      description: 'YYYY-MM-DD: the day from which the edition is in force.',
    }),
    class: ClassSchema,
    category: Type.Optional(
      Type.Unsafe<JournalCategory>({ type: 'integer', enum: CATEGORIES.map(({ value }) => value) }),
    ),
    predatory: Type.Optional(Type.Boolean()),
    q1: ClassSchema,
    q2: ClassSchema,
    q3: ClassSchema,
    q4: ClassSchema,
    encoding: Type.Optional(Type.String({ maxLength: 40 })),
    sheet: Type.Optional(Type.String({ maxLength: 255 })),
    complete: Type.Optional(
      Type.Boolean({ description: 'A journal that the file lacks has no class from that day.' }),
    ),
    dry_run: Type.Optional(Type.Boolean()),
    skip_errors: Type.Optional(Type.Boolean()),
  }),
  response: ListReportSchema,
  async handler({ ctx, query, request }) {
    if (!isDate(query.start_date)) throw invalidField('start_date', ruleTexts.date);
    const { content } = await receiveFile(request, TABLE_LIMITS.fileBytes);
    return importJournalList(ctx, content, query);
  },
});

export default defineFeature({ hooks: [editionHooks], routes: [importRoute] });

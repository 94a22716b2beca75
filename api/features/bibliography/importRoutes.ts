import { IdSchema, Type, defineRoute, findRecords, notFound, receiveFile } from 'makhbar/api';
import { foundWorkEntity } from '../../generated/entities/index.ts';
import { settleFinds } from '../indexing/public.ts';
import { BIBLIOGRAPHY_LIMITS, type Work } from '../works/public.ts';
import { readFinds, readIdentifiers } from './identifiers.ts';
import { ProposalsSchema, ownerOf, propose } from './propose.ts';
import { readBibliography } from './readFile.ts';
import { OutcomeSchema, ReviewedSchema, savePublications } from './save.ts';

const common = {
  method: 'POST',
  tag: 'achievements',
  access: { privilege: 'achievements.create' },
} as const;
const searcher_id = Type.Optional({
  ...IdSchema,
  description: 'Whose publications these are; yours by default.',
});

export const importRoutes = [
  defineRoute({
    ...common,
    url: '/achievements/parse',
    operationId: 'parsePublications',
    heavy: true,
    repeatable: true,
    summary: 'Read a bibliography file, and propose types, journals and co-authors',
    description:
      'BibTeX, RIS, Web of Science, PubMed, EndNote, CSL JSON, or a table. Stores nothing.',
    upload: true,
    query: Type.Object({ searcher_id, encoding: Type.Optional(Type.String({ maxLength: 40 })) }),
    response: ProposalsSchema,
    longList: 'records',
    async handler({ ctx, query, request }) {
      const { content } = await receiveFile(request, BIBLIOGRAPHY_LIMITS.fileBytes);
      const ownerId = await ownerOf(ctx, query.searcher_id);
      const reading = await readBibliography(content, query.encoding);
      return { ...(await propose(ctx, reading, ownerId)), encoding: reading.encoding };
    },
  }),
  defineRoute({
    ...common,
    url: '/achievements/lookup',
    operationId: 'lookUpPublications',
    repeatable: true,
    summary: 'Find the publications behind pasted DOIs or an ORCID iD',
    description: 'Needs outside look-ups to be on. Stores nothing.',
    body: Type.Object({ text: Type.String({ minLength: 1, maxLength: 20_000 }), searcher_id }),
    response: ProposalsSchema,
    async handler({ ctx, body }) {
      const ownerId = await ownerOf(ctx, body.searcher_id);
      return propose(ctx, await readIdentifiers(ctx, body.text), ownerId);
    },
  }),
  defineRoute({
    ...common,
    url: '/achievements/publications',
    operationId: 'savePublications',
    heavy: true,
    summary: 'Save reviewed publications, joining those that are already stored',
    description: 'Answers one outcome for each record, in order.',
    body: Type.Object({
      records: Type.Array(ReviewedSchema, {
        minItems: 1,
        maxItems: BIBLIOGRAPHY_LIMITS.savedAtOnce,
      }),
      searcher_id,
    }),
    response: Type.Array(OutcomeSchema),
    async handler({ ctx, body }) {
      const ownerId = await ownerOf(ctx, body.searcher_id);
      const outcomes = await savePublications(ctx, body.records, ownerId);
      await settleFinds(ctx, ownerId);
      return outcomes;
    },
  }),
  defineRoute({
    ...common,
    url: '/found-works/lookup',
    operationId: 'lookUpFinds',
    repeatable: true,
    summary: 'Propose the robot’s finds for review. Saving them marks them as one’s own',
    tag: 'found-works',
    body: Type.Object({
      ids: Type.Array(IdSchema, { minItems: 1, maxItems: BIBLIOGRAPHY_LIMITS.savedAtOnce }),
    }),
    response: ProposalsSchema,
    async handler({ ctx, body }) {
      const ownerId = await ownerOf(ctx);
      await settleFinds(ctx, ownerId);
      const finds = await findRecords(ctx, foundWorkEntity, { id: body.ids, searcher_id: ownerId });
      if (finds.length === 0) throw notFound(foundWorkEntity.label);
      return propose(
        ctx,
        await readFinds(
          ctx,
          finds.map(({ work }) => work as Work),
        ),
        ownerId,
      );
    },
  }),
];

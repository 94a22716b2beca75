import {
  type Context,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  component,
  getRecord,
  nullable,
} from 'makhbar/api';
import { translate } from 'makhbar/model';
import { searcherEntity } from '../../generated/entities/index.ts';
import { articleTypeOf } from '../achievements/articles.ts';
import { type Duplicate, findDuplicates } from '../achievements/duplicates.ts';
import { likeness, wordsOf } from '../achievements/sameWork.ts';
import { directoryOf, matchAuthors } from './coauthors.ts';
import { JournalMatchSchema, journalsOf } from './journals.ts';
import { proposedType } from './types.ts';
import { AuthorSchema, type Reading, type Work, WorkSchema } from './work.ts';

const ProposalSchema = Type.Object({
  ...WorkSchema.properties,
  type: nullable(Type.Integer({ description: 'The achievement type proposed.' })),
  authors: Type.Array(
    Type.Object({
      ...AuthorSchema.properties,
      searcher_id: nullable(IdSchema),
      candidates: Type.Array(
        Type.Object({ id: IdSchema, name: LabelSchema, establishment: nullable(LabelSchema) }),
      ),
    }),
  ),
  journal: nullable(JournalMatchSchema),
  known: nullable(
    Type.Object(
      {
        id: IdSchema,
        title: Type.String(),
        year: Type.Integer(),
        readable: Type.Boolean(),
        owned: Type.Boolean(),
      },
      { description: 'The stored achievement that this work is likely to be.' },
    ),
  ),
  repeats: nullable(
    Type.Integer({ description: 'The index of an earlier record that is the same work.' }),
  ),
});

export const ProposalsSchema = component(
  'PublicationProposals',
  Type.Object({
    records: Type.Array(ProposalSchema),
    errors: Type.Array(Type.Object({ line: Type.Integer(), message: Type.String() })),
    searcher_id: nullable(IdSchema),
    encoding: Type.Optional(Type.String()),
  }),
);

export type Proposals = Static<typeof ProposalsSchema>;

/** The researcher whose publications these are: the one named, or the user. */
export async function ownerOf(ctx: Context, searcherId?: number): Promise<number | null> {
  return searcherId
    ? (await getRecord(ctx, searcherEntity, searcherId)).id
    : (ctx.user.self.searcher ?? null);
}

/** What the registry can add to each work. Stores nothing. */
export async function propose(
  ctx: Context,
  { works, errors }: Reading,
  ownerId: number | null,
): Promise<Proposals> {
  const directory = await directoryOf(
    ctx,
    works.flatMap(({ authors }) => authors),
    ownerId,
  );
  const journals = await journalsOf(ctx, works);
  const searcher_ids = ownerId ? [ownerId] : [];
  const duplicates = await findDuplicates(
    ctx,
    works.map((work) => ({ ...work, searcher_ids })),
  );
  const repeats = repeatsIn(works, searcher_ids);
  const records = works.map((work, at) => {
    const matches = matchAuthors(work.authors, directory, ownerId);
    const journal = journals[at] ?? null;
    const known = closest(duplicates[at] ?? [], ownerId);
    return {
      ...work,
      issns: work.issns.length === 0 && journal ? [journal.issn] : work.issns,
      type: (journal?.class ? articleTypeOf(journal.class) : undefined) ?? proposedType(work.kind),
      authors: work.authors.map((author, place) => ({
        ...author,
        searcher_id: null,
        candidates: [],
        ...matches[place],
      })),
      journal,
      known: known ?? null,
      repeats: repeats[at] ?? null,
    };
  });
  return {
    records,
    searcher_id: ownerId,
    errors: errors.map(({ line, message }) => ({
      line,
      message: translate(message, ctx.language),
    })),
  };
}

/** Among likely duplicates, the one that the researcher already signs comes first. */
export function closest(
  duplicates: Duplicate[],
  ownerId: number | null,
): (Duplicate & { owned: boolean }) | undefined {
  const marked = duplicates.map((one) => ({
    ...one,
    owned: one.searcher_ids.some((id) => id === ownerId),
  }));
  return marked.find(({ owned }) => owned) ?? marked[0];
}

function repeatsIn(works: Work[], searcher_ids: number[]): (number | undefined)[] {
  const places = new Map<string, number[]>();
  return works.map((work, at) => {
    const keys = [wordsOf(work.title).join(' '), work.doi].filter((key): key is string =>
      Boolean(key),
    );
    const earlier = keys
      .flatMap((key) => places.get(key) ?? [])
      .find((place) =>
        likeness({ ...work, searcher_ids }, { title: '', ...works[place], searcher_ids }),
      );
    if (earlier === undefined)
      for (const key of keys) places.set(key, [...(places.get(key) ?? []), at]);
    return earlier;
  });
}

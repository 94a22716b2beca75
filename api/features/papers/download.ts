import type { FastifyReply } from 'fastify';
import { zipSync } from 'fflate';
import {
  AppError,
  BinarySchema,
  type Context,
  IdSchema,
  LIMITS,
  LanguageParameter,
  PDF_TYPE,
  type PdfDocument,
  Type,
  assertValid,
  defineRoute,
  getRecord,
  inTurns,
  notFound,
  offerDownload,
  renderPdf,
} from 'makhbar/api';
import { type Language, type Problems, fill } from 'makhbar/model';
import { type Edition, editionOf, printedIn } from './issue.ts';
import { type PaperKind, paperKinds } from './kinds.ts';
import { contentOf } from './stationery.ts';
import { texts } from './texts.ts';

const ZIP_TYPE = 'application/zip';

export const SelectionSchema = Type.Object({
  resource: Type.String({ examples: ['contracts'] }),
  kind: Type.Optional(
    Type.String({ description: 'For a resource that has several. By default, its first.' }),
  ),
  ids: Type.Array(IdSchema, { minItems: 1, maxItems: LIMITS.printedRecords }),
});

export const downloadRoute = defineRoute({
  method: 'POST',
  url: '/papers/download',
  operationId: 'downloadPapers',
  heavy: true,
  summary: 'Download the official papers of some records, as one PDF or a ZIP',
  description: 'A paper is issued at its first download, and never changes afterwards.',
  tag: 'issued-papers',
  access: 'signed-in',
  repeatable: true,
  body: Type.Object({
    ...SelectionSchema.properties,
    language: LanguageParameter,
    format: Type.Optional(Type.Unsafe<'pdf' | 'zip'>({ type: 'string', enum: ['pdf', 'zip'] })),
  }),
  produces: [PDF_TYPE, ZIP_TYPE],
  response: BinarySchema,
  async handler({ ctx, body, reply }) {
    const { ids, language: asked, format } = body;
    const language = asked ?? ctx.language;
    const kind = kindOf(ctx, body);
    const editions = await editionsOf(ctx, kind, ids);
    const documents = await documentsOf(ctx, editions, language);
    const names = editions.map((edition) => nameOf(kind, edition, language));
    const name = names.length === 1 ? names[0] : `${kind.kind}-${language}`;
    if (format !== 'zip') return offer(reply, `${name}.pdf`, PDF_TYPE, await renderPdf(documents));
    const files: Record<string, Buffer> = {};
    for await (const [at, document] of inTurns(documents.entries()))
      files[`${names[at]}.pdf`] = await renderPdf(document);
    return offer(reply, `${name}.zip`, ZIP_TYPE, Buffer.from(zipSync(files, { level: 0 })));
  },
});

/** What a route returns to offer one record's paper. */
export async function sendPaper(
  { ctx, reply }: { ctx: Context; reply: FastifyReply },
  kind: PaperKind,
  id: number,
  asked?: Language,
): Promise<Buffer> {
  const language = asked ?? ctx.language;
  const edition = await editionOf(ctx, kind, id);
  const content = await renderPdf(await documentsOf(ctx, [edition], language));
  return offer(reply, `${nameOf(kind, edition, language)}.pdf`, PDF_TYPE, content);
}

export function kindOf(ctx: Context, asked: { resource: string; kind?: string }): PaperKind {
  const kinds = paperKinds.answers(ctx).filter(({ entity }) => entity.resource === asked.resource);
  const kind = asked.kind ? kinds.find((one) => one.kind === asked.kind) : kinds[0];
  if (!kind) throw notFound();
  return kind;
}

/** Names each record that has no paper. */
export async function editionsOf(ctx: Context, kind: PaperKind, ids: number[]): Promise<Edition[]> {
  const editions: Edition[] = [];
  const problems: Problems = {};
  for (const id of new Set(ids)) {
    const { display: name } = await getRecord(ctx, kind.entity, id);
    try {
      editions.push(await editionOf(ctx, kind, id));
    } catch (error) {
      if (!(error instanceof AppError) || error.status !== 409) throw error;
      problems[`ids.${ids.indexOf(id)}`] = fill(texts.about, { name, problem: error.label });
    }
  }
  assertValid(problems);
  return editions;
}

export async function documentsOf(
  ctx: Context,
  editions: Edition[],
  language: Language,
): Promise<PdfDocument[]> {
  const logos = new Map<string | undefined, Buffer>();
  for (const { logo } of editions)
    if (logo && !logos.has(logo.id)) logos.set(logo.id, await contentOf(ctx, logo));
  return editions.map(({ documents, logo }) => ({
    ...(documents[language] ?? documents.fr),
    logo: logos.get(logo?.id),
  }));
}

function nameOf({ kind }: PaperKind, edition: Edition, language: Language): string {
  const name = edition.issued?.number ?? `${kind}-${edition.paper.recordId}`;
  return `${name}-${printedIn(edition, language)}`.replace(/[/\\]/g, '-');
}

function offer(reply: FastifyReply, name: string, type: string, content: Buffer): Buffer {
  offerDownload(reply, name, type);
  return content;
}

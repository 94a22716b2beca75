import {
  BinarySchema,
  type Context,
  IdSchema,
  LabelSchema,
  PDF_TYPE,
  Type,
  asSystem,
  assertValid,
  defineHooks,
  defineRoute,
  findRecord,
  forbidden,
  getRecord,
  notFound,
  sendPdf,
} from 'makhbar/api';
import {
  type Label,
  type Language,
  type Problems,
  LANGUAGES,
  fill,
  mapLanguages,
  today,
  translate,
} from 'makhbar/model';
import { agencyEntity, paperTemplateEntity } from '../../generated/entities/index.ts';
import { type Paper, type PaperKind, paperKinds } from './kinds.ts';
import { CONTENT, compose, contentOf, linesOf } from './stationery.ts';
import { texts } from './texts.ts';

const common = { tag: 'paper-templates', access: { privilege: 'paper-templates.read' } } as const;

export const templateHooks = defineHooks(paperTemplateEntity, {
  beforeWrite({ ctx, values }) {
    const known = paperKinds.answers(ctx).find((one) => one.kind === values.kind);
    if (!known) return;
    // A form sends the default back untouched. It is no translation of the agency's own French.
    if (values.text_en === known.template.en) values.text_en = null;
    const faults = LANGUAGES.map((language) =>
      faultIn(known, values[`text_${language}`], `text_${language}`),
    );
    assertValid(Object.assign({}, ...faults));
  },
});

export const templateRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/paper-templates/defaults',
    operationId: 'listDefaultTemplates',
    summary: 'List the kinds of official paper, with their default texts and merge fields',
    response: Type.Array(
      Type.Object({
        kind: Type.String(),
        template: LabelSchema,
        fields: Type.Array(Type.Object({ name: Type.String(), label: LabelSchema })),
      }),
    ),
    handler: ({ ctx }) =>
      paperKinds
        .answers(ctx)
        .filter((one, at, all) => all.findIndex(({ kind }) => kind === one.kind) === at)
        .map((one) => ({
          kind: one.kind,
          template: one.template,
          fields: Object.entries(fieldsOf(one)).map(([name, label]) => ({
            name,
            label: fill(label),
          })),
        })),
  }),
  defineRoute({
    ...common,
    method: 'POST',
    url: '/paper-templates/preview',
    operationId: 'previewTemplate',
    summary: 'Print a specimen of a text, saved or not, on an agency’s stationery',
    repeatable: true,
    body: Type.Object({
      agency_id: IdSchema,
      kind: Type.String(),
      language: Type.Unsafe<Language>({ type: 'string', enum: [...LANGUAGES] }),
      text: Type.String({ maxLength: 20_000 }),
    }),
    produces: [PDF_TYPE],
    response: BinarySchema,
    async handler({ ctx, body: { agency_id, kind: name, language, text }, reply }) {
      const kind = paperKinds.answers(ctx).find((one) => one.kind === name);
      if (!kind) throw notFound();
      assertValid(faultIn(kind, text, `text_${language}`));
      const agency = await getRecord(ctx, agencyEntity, agency_id);
      if (!agency.allowed?.includes('update')) throw forbidden();
      const document = compose(
        agency,
        mapLanguages(() => text),
        specimenOf(kind),
        language,
      );
      const logo = agency.logo ? await contentOf(ctx, agency.logo) : undefined;
      const reference = translate(texts.specimen, language);
      return sendPdf(reply, `${name}-${language}`, { ...document, logo, reference });
    },
  }),
];

/**
 * The agency's own text, and the default one for a language that it left empty. Once it has changed
 * the French, the default English would state other clauses, so the French stands in for it.
 */
export async function templateOf(
  ctx: Context,
  { kind, template }: PaperKind,
  agency_id: number,
): Promise<Label> {
  const own = await findRecord(asSystem(ctx), paperTemplateEntity, { kind, agency_id });
  const fr = own?.text_fr ?? template.fr;
  const en = own?.text_en ?? (fr === template.fr ? template.en : undefined);
  return { fr, ar: own?.text_ar ?? template.ar, en };
}

function fieldsOf({ fields }: PaperKind): PaperKind['fields'] {
  return { content: texts.content, agency: texts.agency, number: texts.itsNumber, ...fields };
}

function faultIn(kind: PaperKind, text: string | null | undefined, field: string): Problems {
  if (!text) return {};
  const lines = linesOf(text);
  const prose = lines.filter((line) => line !== CONTENT);
  if (lines.length - prose.length !== 1 || prose.some((line) => line.includes(CONTENT)))
    return { [field]: fill(texts.needsContent, { field: CONTENT }) };
  const unknown = [...text.matchAll(/\{([^{}\n]*)\}/g)].find(
    ([, name = '']) => !Object.hasOwn(fieldsOf(kind), name),
  );
  return unknown ? { [field]: fill(texts.unknownField, { field: unknown[0] }) } : {};
}

function specimenOf({ title, fields }: PaperKind): Paper {
  const named = Object.entries(fields).map(([name, label]) => [
    name,
    mapLanguages((language) => `[${translate(label, language)}]`),
  ]);
  return {
    recordId: 0,
    agencyId: 0,
    number: '0000',
    date: today(),
    title,
    values: Object.fromEntries(named),
    content: (say) => [{ kind: 'paragraph', strong: true, text: `[${say(texts.content)}]` }],
    facts: [],
  };
}

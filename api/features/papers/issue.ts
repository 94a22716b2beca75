// A paper is composed once, in every language, and kept. Every later download prints what was kept.
import { createHash, randomInt } from 'node:crypto';
import {
  type Context,
  type PdfDocument,
  asSystem,
  findRecords,
  getRecord,
  inTransaction,
  insertRows,
  shareFiles,
  sql,
} from 'makhbar/api';
import { type FileValue, type Label, type Language, fill, today, translate } from 'makhbar/model';
import type { IssuedPaperRecord } from '../../../model/generated/entities/issued_paper.ts';
import { agencyEntity, issuedPaperEntity } from '../../generated/entities/index.ts';
import type { Paper, PaperKind } from './kinds.ts';
import { compose } from './stationery.ts';
import { templateOf } from './templates.ts';
import { texts } from './texts.ts';

/** What `issued_paper.content` holds. */
export interface Kept {
  /** A paper that was issued by an earlier release may have no English. */
  documents: { fr: PdfDocument; ar: PdfDocument; en?: PdfDocument };
  facts: { label: Label; value: Label }[];
  revision?: string;
}

export interface Edition extends Kept {
  paper: Paper;
  logo: FileValue | null;
  /** Absent from a draft. */
  issued?: IssuedPaperRecord;
}

/** Without the letters that are read as digits. Twelve of them cannot be guessed. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 12;

export function editionOf(outer: Context, kind: PaperKind, id: number): Promise<Edition> {
  return inTransaction(outer, async (user) => {
    const ctx = asSystem(user);
    const paper = await kind.paperOf(user, id);
    const agency = await getRecord(ctx, agencyEntity, paper.agencyId);
    const template = await templateOf(ctx, kind, agency.id);
    const composed = (number?: string): Kept['documents'] => ({
      fr: compose(agency, template, { ...paper, number }, 'fr'),
      ar: compose(agency, template, { ...paper, number }, 'ar'),
      en: compose(agency, template, { ...paper, number }, 'en'),
    });
    const facts = paper.facts.map(({ label, value }) => ({ label: fill(label), value }));
    if (!paper.number) return { paper, logo: agency.logo, documents: composed(), facts };

    await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext(${kind.kind}), ${paper.recordId})`);
    const key = { kind: kind.kind as IssuedPaperRecord['kind'], record_id: paper.recordId };
    const earlier = await findRecords(ctx, issuedPaperEntity, key, ['id', 'ASC']);
    const last = earlier.at(-1);
    const words = (): unknown => {
      const { en, ...others } = composed();
      // The default English says what the French does, and papers issued without it stay current.
      const isOwn = template.en !== undefined && template.en !== kind.template.en;
      return [isOwn ? { ...others, en } : others, agency.logo];
    };
    const revision =
      paper.revision && digestOf(paper.revision === 'content' ? words() : paper.revision);
    if (last && (!revision || revision === (last.content as Kept).revision))
      return kept(paper, last);

    const number = last ? `${paper.number}/${earlier.length + 1}` : paper.number;
    const code = Array.from(
      { length: CODE_LENGTH },
      () => ALPHABET[randomInt(ALPHABET.length)],
    ).join('');
    const documents = composed(number);
    for (const document of Object.values(documents)) document.seal = sealOf(ctx, code, document);
    const { id: agency_id, logo } = agency;
    const content = { documents, facts, revision };
    const ids = await insertRows(ctx.db, issuedPaperEntity, [
      { ...key, agency_id, number, code, issued_on: today(), logo, content },
    ]);
    await shareFiles(ctx, issuedPaperEntity, ids, 'logo', logo ? [logo] : []);
    return kept(paper, await getRecord(ctx, issuedPaperEntity, Number(ids[0])));
  });
}

export function printedIn({ documents }: Kept, wanted: Language): Language {
  return documents[wanted] ? wanted : 'fr';
}

function kept(paper: Paper, issued: IssuedPaperRecord): Edition {
  return { ...(issued.content as Kept), paper, logo: issued.logo, issued };
}

function sealOf({ app }: Context, code: string, { language }: PdfDocument): PdfDocument['seal'] {
  const page = `${app.settings.publicUrl}/verify`;
  const grouped = code.replace(/.{4}(?!$)/g, '$&-');
  return {
    url: `${page}/${code}`,
    lines: [
      translate(texts.checkAt, language),
      page,
      translate(texts.code, language, { code: grouped }),
    ],
  };
}

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64');
}

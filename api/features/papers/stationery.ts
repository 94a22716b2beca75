// A paper in its agency's words, under its heading and above its signatory.
import { buffer } from 'node:stream/consumers';
import {
  type Context,
  type PdfBlock,
  type PdfDocument,
  defineHooks,
  invalidField,
  renderPdf,
} from 'makhbar/api';
import {
  type FileValue,
  type Label,
  type Language,
  formatLongDate,
  inLanguage,
  pairLabel,
  pairValue,
  translate,
} from 'makhbar/model';
import type { AgencyRecord } from '../../../model/generated/entities/agency.ts';
import { agencyEntity } from '../../generated/entities/index.ts';
import { LETTERHEAD } from '../structures/public.ts';
import { type Paper, type Say, agencyInWords } from './kinds.ts';
import { texts } from './texts.ts';

export const CONTENT = '{content}';
/** A blank, filled in at the signature. */
export const BY_HAND = '……………………';
const MERGE_FIELD = /\{(\w+)\}/g;

export const logoHooks = defineHooks(agencyEntity, {
  // An image that the typesetter cannot read would stop every paper of the agency.
  async afterWrite({ ctx, record, changed }) {
    if (!changed.includes('logo') || !record.logo) return;
    const logo = await contentOf(ctx, record.logo);
    await renderPdf({
      language: 'fr',
      title: record.code,
      issuer: record.code,
      logo,
      blocks: [],
    }).catch(() => {
      throw invalidField('logo', texts.unreadableLogo);
    });
  },
});

export async function contentOf({ app }: Context, file: FileValue): Promise<Buffer> {
  return buffer(await app.files.get(file.id));
}

/** All but the logo and the seal. */
export function compose(
  agency: AgencyRecord,
  template: Label,
  paper: Paper,
  language: Language,
): PdfDocument {
  const say: Say = (text, params) => translate(text, language, params);
  const inWords = agencyInWords(agency);
  const values: Paper['values'] = { ...paper.values, agency: inWords, number: paper.number ?? '' };
  const spoken = template[language] === undefined ? 'fr' : language;
  const filled = (line: string): string =>
    line.replace(MERGE_FIELD, (_, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      return typeof value === 'object' ? inLanguage(value, spoken) : (value ?? '');
    });
  const blocksOf = (line: string): PdfBlock[] => {
    if (line === CONTENT) return paper.content(say, language);
    if (line.startsWith('#'))
      return [{ kind: 'heading', text: filled(line.replace(/^#+\s*/, '')) }];
    return line ? [{ kind: 'paragraph', text: filled(line) }] : [];
  };
  const own = (pair: string): string => {
    const text = pairValue(agencyEntity, pair, agency);
    return inLanguage(text, language);
  };
  const lines = [
    say(texts.dated, { date: paper.date ? formatLongDate(paper.date, language) : BY_HAND }),
    say(texts.signatory, { agency: inWords }),
    own('signatory_title'),
    own('signatory'),
  ].filter(Boolean);
  return {
    language,
    letterhead:
      agency.heading_fr || agency.heading_ar
        ? pairLabel(agency.heading_fr, agency.heading_ar)
        : LETTERHEAD,
    issuer: own('name'),
    title: say(paper.title),
    reference: paper.number && say(texts.number, { number: paper.number }),
    blocks: [
      ...linesOf(inLanguage(template, language)).flatMap(blocksOf),
      paper.cosignatory
        ? {
            kind: 'signatures',
            parties: [
              [say(texts.dated, { date: BY_HAND }), ...paper.cosignatory.map((line) => say(line))],
              lines,
            ],
          }
        : { kind: 'signature', lines },
    ],
  };
}

export function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

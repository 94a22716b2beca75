import type { FastifyReply } from 'fastify';
import { type Label, type Language, site, translate } from 'makhbar/model';
import { renderSVG } from 'uqr';
import { offerDownload } from '../files/routes.ts';
import { inSubprocess } from '../subprocesses.ts';
import { isolateRuns } from './direction.ts';
import type { typeset } from './typeset.ts';

export interface PdfColumn {
  title: string;
  /** A share of the free width. Without one, the column fits its content. */
  width?: number;
  align?: 'start' | 'center' | 'end';
}

/** Every string prints as it is: none is read as markup. */
export type PdfBlock =
  | { kind: 'heading'; text: string }
  | { kind: 'paragraph'; text: string; strong?: boolean }
  /** Items without a value are left out. */
  | { kind: 'fields'; items: { label: string; value: string | null | undefined }[] }
  | { kind: 'table'; columns: PdfColumn[]; rows: string[][]; total?: string[] }
  /** The lines above a blank space: place and date, then the signatory's office. */
  | { kind: 'signature'; lines: string[] }
  /** Several of them, side by side. */
  | { kind: 'signatures'; parties: string[][] };

export interface PdfDocument {
  language: Language;
  title: string;
  /** Under the title and at the foot of each page. */
  reference?: string;
  /** The body that issues it. With one, the page opens with a letterhead. */
  issuer?: string;
  /** The lines above the issuer. */
  letterhead?: Label;
  /** A PNG or a JPEG, at the top of the letterhead. */
  logo?: Buffer;
  /** At the foot of each page, a QR code of this address beside these lines. */
  seal?: { url: string; lines: string[] };
  landscape?: boolean;
  blocks: PdfBlock[];
}

export const PDF_TYPE = 'application/pdf';

const KEYWORDS = ['kind', 'align', 'language', 'colour', 'plainTitle', 'logo', 'qr'];

const typesetApart = inSubprocess<typeof typeset>(
  new URL('typeset.ts', import.meta.url),
  'typeset',
);

/** An A4 document, or several in one file, each with its own page numbers. It names no author. */
export async function renderPdf(documents: PdfDocument | PdfDocument[]): Promise<Buffer> {
  const all = [documents].flat();
  const logos = [...new Set(all.flatMap(({ logo }) => logo ?? []))];
  const data = `[${all.map((one) => inputOf(one, one.logo && `/logo-${logos.indexOf(one.logo)}`)).join()}]`;
  return Buffer.from(await typesetApart(data, logos));
}

/** What a route returns to offer the document as `<name>.pdf`. */
export async function sendPdf(
  reply: FastifyReply,
  name: string,
  document: PdfDocument,
): Promise<Buffer> {
  const content = await renderPdf(document);
  offerDownload(reply, `${name}.pdf`, PDF_TYPE);
  return content;
}

function inputOf(document: PdfDocument, logo?: string): string {
  const { language, title, issuer, letterhead = site.letterhead, seal } = document;
  const above = letterhead ? translate(letterhead, language).split(/\n+/) : [];
  const lines = issuer ? [...above, issuer] : [];
  const qr = seal && renderSVG(seal.url, { border: 0, ecc: 'M' });
  return JSON.stringify(
    { ...document, logo, qr, letterhead: lines, colour: site.colour, plainTitle: title },
    (key, value: unknown) =>
      typeof value === 'string' && !KEYWORDS.includes(key) ? printable(value, language) : value,
  );
}

/** The typeface has no narrow no-break space, with which French groups digits. */
function printable(text: string, language: Language): string {
  return isolateRuns(text.toWellFormed().replaceAll('\u202f', '\u00a0'), language);
}

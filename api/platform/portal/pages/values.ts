// How a page shows a public field.
import { decodeHTML } from 'entities';
import { html, raw } from 'hono/html';
import type { Context } from 'makhbar/api';
import {
  type Field,
  type FileValue,
  type Values,
  enumLabel,
  formatLongDate,
  formatMoney,
  formatNumber,
  isEmpty,
  outsideLinkOf,
  pairLanguage,
  pairValue,
  toWallClock,
} from 'makhbar/model';
import sanitizeHtml from 'sanitize-html';
import { filePath } from '../files.ts';
import {
  type PublicEntity,
  type PublicLink,
  type PublicRecord,
  portalPath,
  publicFields,
} from '../read.ts';
import { texts } from '../texts.ts';
import { type Html, say } from './html.ts';

/** A field that is filled. A pair stands once, by the half that this reader gets. */
export interface Shown {
  name: string;
  field: Field;
  value: unknown;
}

export interface Subject {
  ctx: Context;
  entity: PublicEntity;
  record: PublicRecord;
}

const OWN_IMAGE = /^\/api\/v1\/files\/([\da-f-]{36})$/;

export function shownFields({ ctx, entity, record }: Subject, names?: string[]): Shown[] {
  const all = filledAmong(ctx, publicFields(entity), record);
  return names ? names.flatMap((name) => all.filter((one) => one.name === name)) : all;
}

function filledAmong({ language }: Context, fields: Field[], values: Values): Shown[] {
  const filled = fields.filter(({ name }) => !isEmpty(values[name]));
  const isPreferred = (half: Field): boolean =>
    (pairLanguage(half) === 'ar') === (language === 'ar');
  return filled
    .filter(
      (field) =>
        !field.pair ||
        isPreferred(field) ||
        !filled.some((other) => other !== field && other.pair === field.pair),
    )
    .map((field) => {
      const english =
        language === 'en' && field.pair && pairValue({ fields }, field.pair, values).en;
      return { name: field.pair ?? field.name, field, value: english || values[field.name] };
    });
}

/** The single values of a field: a list's items, keywords, or the cells of child rows. */
export function itemsOf(ctx: Context, { name, field, value }: Shown): Shown[] {
  if (field.fields)
    return (value as Values[]).flatMap((row) => filledAmong(ctx, field.fields ?? [], row));
  const items = field.kind === 'keywords' ? String(value).split('|') : [value].flat();
  return items.map((item) => ({ name, field: field.item ?? field, value: item }));
}

export function asMarkup(subject: Subject, shown: Shown): Html {
  const { ctx } = subject;
  const { field, value } = shown;
  if (field.kind === 'richText') return html`${raw(cleanMarkup(subject, String(value)))}`;
  if (field.kind === 'longText') return html`<p class="lines" dir="auto">${String(value)}</p>`;
  const items = itemsOf(ctx, shown).map((item) => {
    const [text, address] = [asText(ctx, item), addressOf(subject, item)];
    const isLatin = ['phone', 'orcid', 'issn'].includes(item.field.format ?? '');
    const words = html`<bdi dir="${isLatin ? 'ltr' : 'auto'}">${text}</bdi>`;
    return address ? html`<a href="${address}">${words}</a>` : words;
  });
  if (field.kind === 'keywords' || field.kind === 'files')
    return html`<ul class="tags">
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`;

  return html`${items.flatMap((item, at) => (at === 0 ? [item] : [commaOf(ctx), item]))}`;
}

/** One of `itemsOf`, in words. */
export function asText(ctx: Context, { field, value }: Shown): string {
  const { language } = ctx;
  if (field.reference) return say(ctx, (value as PublicLink).display);
  if (field.enumeration) return say(ctx, enumLabel(field.enumeration, value));
  if (field.file) return (value as FileValue).name;
  const text = String(value);
  switch (field.kind) {
    case 'boolean':
      return say(ctx, value ? texts.yes : texts.no);
    case 'date':
      return formatLongDate(text, language);
    case 'instant':
      return `${formatLongDate(toWallClock(text), language)}${commaOf(ctx)}${toWallClock(text).slice(11)}`;
    case 'money':
      return formatMoney(text, language);
    case 'decimal':
      return formatNumber(text, language);
    case 'richText':
      return decodeHTML(sanitizeHtml(text.replaceAll('</', ' </'), { allowedTags: [] })).trim();
    default:
      return text;
  }
}

/** Where one of `itemsOf` leads, if anywhere. */
export function addressOf(
  { ctx, entity, record }: Subject,
  { field, value }: Shown,
): string | undefined {
  if (field.reference) {
    const target = ctx.app.registry.entity(field.reference.entity);
    return target.publication?.path && portalPath(target, (value as PublicLink).id, ctx.language);
  }
  if (field.file) return filePath(ctx, entity, record.id, (value as FileValue).id);
  return outsideLinkOf(field, String(value));
}

/** Cleaned again, as adopted or computed values never met the check on writes. */
function cleanMarkup({ ctx, entity, record }: Subject, markup: string): string {
  return sanitizeHtml(markup, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img'],
    allowedAttributes: { '*': ['dir'], a: ['href', 'rel'], img: ['src', 'alt'] },
    allowedSchemes: ['http', 'https', 'mailto'],
    transformTags: {
      h1: 'h3',
      h2: 'h3',
      a: sanitizeHtml.simpleTransform('a', { rel: 'nofollow noopener' }),
      img(tagName, { src = '', alt = '' }) {
        const key = OWN_IMAGE.exec(src)?.[1];
        const attribs = { alt, src: key ? filePath(ctx, entity, record.id, key) : '' };
        return { tagName: key ? tagName : 'foreign-image', attribs };
      },
    },
  });
}

/** A date alone does not say what it is the date of. */
export function needsLabel({ field }: Shown): boolean {
  return field.kind === 'date' || field.kind === 'instant';
}

function commaOf({ language }: Context): string {
  return language === 'ar' ? '، ' : ', ';
}

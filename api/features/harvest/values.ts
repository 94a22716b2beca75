import { withoutMarkup } from 'makhbar/api';
import { type Label, latinLanguage, splitKeywords } from 'makhbar/model';
import type { PublicLink } from '../../platform/portal/public.ts';
import { type Content, each, optional } from './xml.ts';

type MaybeText = string | null | undefined;

export function bilingual(name: string, latin: MaybeText, arabic: MaybeText): Content {
  return [
    optional(name, latin, { 'xml:lang': latinLanguage() }),
    optional(name, arabic, { 'xml:lang': 'ar' }),
  ];
}

/** A label repeats its one spelling in both languages, and we cannot tell which it is in. */
export function labelled(name: string, { fr, ar }: Label): Content {
  return fr === ar ? optional(name, fr) : bilingual(name, fr, ar);
}

export function subjects(
  name: string,
  { domains = [], keywords }: { domains?: PublicLink[]; keywords?: MaybeText },
): Content {
  return [
    domains.map(({ display }) => labelled(name, display)),
    each(name, splitKeywords(keywords)),
  ];
}

export function plainText(html: MaybeText): string {
  return withoutMarkup(html ?? '');
}

/** The profile's patterns are stricter than our forms, and one misfit would spoil a whole reply. */
export function fitting(pattern: RegExp, text: MaybeText): string | undefined {
  return text && pattern.test(text) ? text : undefined;
}

/** An address as `xs:anyURI` takes it, which is less than browsers do. */
export function uri(address: MaybeText): string | undefined {
  if (!address || !URL.canParse(address)) return undefined;
  return new URL(address).href.replace(
    /%(?![\da-f]{2})|(?<=#.*)#|[^\w\-.~:/?#@!$&'()*+,;=%]/gi,
    encodeURIComponent,
  );
}

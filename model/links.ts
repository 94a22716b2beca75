import type { Field } from './entity.ts';

/** Where a value leads, for the formats that name something outside the site. */
export function outsideLinkOf({ format }: Pick<Field, 'format'>, text: string): string | undefined {
  if (format === 'email') return `mailto:${text}`;
  if (format === 'orcid') return `https://orcid.org/${text}`;
  // A DOI may hold "#" or "?", which would end the path.
  if (format === 'doi')
    return `https://doi.org/${text.split('/').map(encodeURIComponent).join('/')}`;
  // An adopted or computed value never met the check on writes.
  return format === 'uri' && /^https?:\/\//i.test(text) ? text : undefined;
}

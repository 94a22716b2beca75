import { distance } from 'fastest-levenshtein';
import { sentenceCase } from '../emit/source.ts';
import type { Sources } from '../sources.ts';

/** Adds to the catalogue of roles those that only `x-grants` names. */
export function withNamedRoles(sources: Sources): Sources {
  const catalogue = sources.catalogues.find(({ name }) => name === 'roles');
  if (!catalogue) return sources;
  const known = catalogue.rows.map(({ code }) => String(code));
  const named = new Set<string>();
  for (const { schema, place } of sources.entities) {
    for (const code of Object.keys(schema['x-grants'] ?? {})) {
      if (known.includes(code)) continue;
      named.add(code);
      const meant = known.find((other) => looksLikeTypo(code, other));
      if (meant) {
        place
          .at('x-grants', code)
          .report(
            `Unknown role "${code}".`,
            `Did you mean "${meant}"? If it is another role, list it in schemas/catalogues/roles.json.`,
          );
      }
    }
  }
  const added = [...named]
    .sort()
    .map((code) => ({ code, name_fr: sentenceCase(code), name_ar: sentenceCase(code) }));
  const filled = { ...catalogue, rows: [...catalogue.rows, ...added] };
  return {
    ...sources,
    catalogues: sources.catalogues.map((other) => (other === catalogue ? filled : other)),
  };
}

/** Stricter than a suggestion, since short words differ by little: a reader is not a leader. */
export function looksLikeTypo(code: string, known: string): boolean {
  return code[0] === known[0] && distance(code, known) <= (known.length < 8 ? 1 : 2);
}

// Likely mistakes that do not stop `generate`, since earlier releases accepted them.
import { posix } from 'node:path';
import { findField, isValues } from 'makhbar/model';
import { looksLikeTypo } from './build/roles.ts';
import { ownConditionsOf } from './build/rules.ts';
import { type Fault, type Place, describeFault, suggest } from './faults.ts';
import type { Project } from './project.ts';
import type { Sources } from './sources.ts';

/** A group may wait for its first use, and the meta-schemas describe no data. */
const MAY_BE_UNUSED = /^node_modules\/|\/(groups|meta)\//;
/** A field, set against a text or a list of texts. */
const COMPARISON =
  /(\{row\}\.|(?<![.\w]))(\w+)\s*(?:=|<>|!=|(?:not\s+)?in\b)\s*((?:'[^']*')+|\((?:\s*'[^']*'\s*,?)+\))/gi;
const DOUBLE_BRACES = /\{\{\s*([^{}]*?)\s*\}\}/;

export function warningsOf({ entities, unread, catalogues }: Sources): string[] {
  const strays = unread
    .filter((file) => !MAY_BE_UNUSED.test(file))
    .map(
      (file) =>
        `${file} is ignored, since no schema is read from ${posix.dirname(file)}/. Move an entity to schemas/entities/, and an enumeration to schemas/enums/.`,
    );
  const braces = entities.flatMap(({ schema, place }) =>
    (['x-triggers', 'x-documents'] as const).flatMap((keyword) =>
      doubleBracesIn(schema[keyword], place.at(keyword)),
    ),
  );
  const listed = catalogues.find(({ name }) => name === 'roles')?.rows.map(({ code }) => code);
  return [...strays, ...[...braces, ...lookalikeRoles(entities, listed)].map(describeFault)];
}

/** A choice in SQL is only a text, so a misspelt one matches no row and turns its rule off. */
export function strayChoices({ entities }: Project): string[] {
  return entities.flatMap((entity) =>
    ownConditionsOf(entity).flatMap(([place, where]) =>
      [...where.matchAll(COMPARISON)].flatMap(([, row, name = '', texts = '']) => {
        const known = findField(entity.model, name)?.enumeration?.values.map(({ value }) =>
          String(value),
        );
        // Beside a subquery, a bare name may be another table's.
        if (!known || (!row && /\bselect\b/i.test(where))) return [];
        return [...texts.matchAll(/'((?:[^']|'')*)'/g)]
          .map(([, text = '']) => text.replaceAll("''", "'"))
          .filter((text) => !known.includes(text))
          .map((text) =>
            describeFault(place.fault(`"${name}" is never '${text}'.`, suggest(text, known))),
          );
      }),
    ),
  );
}

/** A role that only `x-grants` names is created, so a slip makes a second one. The rarer name is blamed. */
function lookalikeRoles(entities: Sources['entities'], listed: unknown[] = []): Fault[] {
  const uses = entities.flatMap(({ schema, place }) =>
    Object.keys(schema['x-grants'] ?? {})
      .filter((code) => !listed.includes(code))
      .map((code) => ({ code, place: place.at('x-grants', code) })),
  );
  // level1 and level2, or reviewer_a and reviewer_b, are meant to differ.
  const stemOf = (code: string): string => code.replace(/(\d+|_.)$/, '');
  const count = (code: string): number => uses.filter((use) => use.code === code).length;
  return uses.flatMap(({ code, place }) => {
    const meant = uses.find(
      ({ code: other }) =>
        stemOf(other) !== stemOf(code) &&
        looksLikeTypo(code, other) &&
        (count(other) - count(code) || code.localeCompare(other)) > 0,
    );
    if (!meant) return [];
    return place.fault(
      `"${code}" and "${meant.code}" become two roles.`,
      'Correct one, or list both in schemas/catalogues/roles.json.',
    );
  });
}

function doubleBracesIn(value: unknown, place: Place): Fault[] {
  // A label has been copied into every language by now, and is one text to its author.
  if (isValues(value) && typeof value.fr === 'string')
    return doubleBracesIn(Object.values(value).join('\n'), place);
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, item]) => doubleBracesIn(item, place.at(key)));
  const [written, name] = DOUBLE_BRACES.exec(String(value)) ?? [];
  if (!written) return [];
  return [place.fault(`${written} prints its value between braces.`, `Write {${name}}.`)];
}

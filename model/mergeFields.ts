import { inLanguage } from './language.ts';
import { siteWord } from './siteWords.ts';
import { type Label, type Language, mapLanguages } from './text.ts';

/** Whatever stands between braces, so that the generator also reports a badly written one. */
const MERGE_FIELD = /\{([^{}]*)\}/g;

/** The paths that texts name, such as `title` and `supervisor_id.name`, without the site's words. */
export function mergeFieldsIn(templates: readonly Label[]): string[] {
  const paths = templates
    .flatMap((template) => Object.values(template) as string[])
    .flatMap((text) => [...text.matchAll(MERGE_FIELD)].map(([, path = '']) => path));
  return [...new Set(paths)].filter((path) => siteWord(path, 'fr') === undefined);
}

/** Fills a text in one pass, so braces in a value stay as they are. */
export function fillTemplate(template: Label, values: Record<string, Label>): Required<Label> {
  const say = (text: string | Label, language: Language): string =>
    typeof text === 'string' ? text : inLanguage(text, language);
  return mapLanguages((language) => {
    const spoken = template[language] === undefined ? 'fr' : language;
    return say(template, spoken).replace(MERGE_FIELD, (_, path: string) =>
      say(values[path] ?? siteWord(path, spoken) ?? '', spoken),
    );
  });
}

import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';

const ARTICLES = 1;

/** The letters of journal classes 1 to 7. */
const LETTERS = ['Exp', 'A+', 'A', 'B', 'C', 'D', 'E'];

const articleTypes = achievementTypesCatalogue.filter(({ family }) => family === ARTICLES);

export const ARTICLE_TYPES = articleTypes.map(({ code }) => code);

export function isArticle(type: number): boolean {
  return articleTypes.some(({ code }) => code === type);
}

export function articleTypeOf(journalClass: number): number | undefined {
  return articleTypes.find(({ letter }) => letter === LETTERS[journalClass - 1])?.code;
}

/** An article takes its journal's class. The field `ranked_type` is the same rule in SQL. */
export function typeInJournal(type: number, journalClass: number | null): number {
  return isArticle(type) ? typeOfClass(type, journalClass) : type;
}

/**
 * The type of the same family that bears a class's letter. Lists have no B+ or C+, so these stand
 * in a journal of class B or C; in a journal that no list classes, so does any type.
 */
export function typeOfClass(type: number, journalClass: number | null): number {
  const { family, letter } = achievementTypesCatalogue.find(({ code }) => code === type) ?? {};
  if (!letter || journalClass === null) return type;
  const listed = LETTERS[journalClass - 1];
  if (!LETTERS.includes(letter) && letter === `${listed}+`) return type;
  return (
    achievementTypesCatalogue.find((one) => one.family === family && one.letter === listed)?.code ??
    type
  );
}

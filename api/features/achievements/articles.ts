import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';

const ARTICLES = 1;

/** The letters of journal classes 1 to 7. */
const LETTERS = ['Exp', 'A+', 'A', 'B', 'C', 'D', 'E'];

const articleTypes = achievementTypesCatalogue.filter(({ family }) => family === ARTICLES);

export function isArticle(type: number): boolean {
  return articleTypes.some(({ code }) => code === type);
}

export function articleTypeOf(journalClass: number): number | undefined {
  return articleTypes.find(({ letter }) => letter === LETTERS[journalClass - 1])?.code;
}

/**
 * An article takes its journal's class. Lists have no B+ or C+, so these stand in a journal of
 * class B or C; in a journal that no list classes, so does the type that was validated.
 */
export function typeInJournal(type: number, journalClass: number | null): number {
  const letter = articleTypes.find(({ code }) => code === type)?.letter;
  if (!letter || journalClass === null) return type;
  const refinesClass = !LETTERS.includes(letter) && letter === `${LETTERS[journalClass - 1]}+`;
  return refinesClass ? type : (articleTypeOf(journalClass) ?? type);
}

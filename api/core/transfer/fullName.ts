// A column that holds a person's two names together.
import {
  type Field,
  type Values,
  fieldsNamed,
  fill,
  fold,
  nameWords,
  withoutHonorific,
  withoutDirectionMarks,
} from 'makhbar/model';
import { cellFault } from '../documents/cellFault.ts';
import { type Entity, perEntity } from '../entity.ts';
import { clipped } from './cellProblem.ts';
import { scriptOf } from './columns.ts';
import { type Draft, leaveOut } from './draft.ts';
import { answerTo } from './question.ts';
import { texts } from './texts.ts';

/** The targets of such a column, by the name that comes first in it. */
export const FULL_NAME = { familyFirst: 'lastname+firstname', givenFirst: 'firstname+lastname' };

export const FULL_NAME_HEADINGS = {
  [FULL_NAME.familyFirst]: [
    ...['Nom et prénom', 'Nom et prénoms', 'Noms et prénoms', 'Nom prénom', 'Nom prénoms'],
    ...['Nom complet', 'اللقب والاسم', 'اللقب الاسم'],
  ],
  [FULL_NAME.givenFirst]: [
    ...['Prénom et nom', 'Prénom nom', 'Full name'],
    ...['الاسم واللقب', 'الاسم اللقب', 'الاسم الكامل'],
  ],
};

type Split = [family: string, given: string];

const MARRIED = / \(?(?:[ée]p(?:ouse|se)?\.?|زوجة|حرم) .+$/i;
const MOST_WORDS = 12;
const LONGEST = 255;

/** The fields that the person matcher reads. An entity without them does not hold people. */
export const nameFieldsOf = perEntity((entity): Field[] => {
  const fields = ['lastname', 'firstname'].flatMap((pair) => fieldsNamed(entity, pair));
  return fields.length === 4 && fields.every(({ personName }) => personName) ? fields : [];
});

export function holdsPeople(entity: Entity): boolean {
  return nameFieldsOf(entity).length > 0;
}

export function isFullName(target: string | null): boolean {
  return target !== null && target in FULL_NAME_HEADINGS;
}

/** The ways to cut a full name, the likeliest first. An unambiguous name has only one. */
function splitsOf(text: string, target: string): Split[] {
  // A last row such as "Total : 52" names nobody.
  if (/[\p{N}:]/u.test(text)) return [];
  const name = withoutHonorific(text.replace(/\s+/g, ' '));
  const married = MARRIED.exec(name);
  const maiden = married ? cutsOf(name.slice(0, married.index), target) : [];
  return married && maiden.length > 0
    ? [...maiden, ...maiden.map(([family, given]): Split => [family + married[0], given])]
    : cutsOf(name, target);
}

function cutsOf(name: string, target: string): Split[] {
  const [family, given, ...more] = name.split(/ ?[,،] ?/);
  if (family && given && more.length === 0) return [[family, given]];
  const words = name.split(/[ ,،]+/).filter(Boolean);
  if (words.length > MOST_WORDS) return [];
  const cuts = words
    .slice(1)
    .map((_, at): Split => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
  const turned = cuts.map(([first, last]): Split => [last, first]).toReversed();
  const byCapitals = [...cuts, ...turned].filter(
    ([one, other]) => one.split(' ').every(isCapitals) && !other.split(' ').some(isCapitals),
  );
  if (byCapitals.length === 1) return byCapitals;
  // "Ben Aïssa" and "عبد الرحمن" are not cut in two.
  const inOrder = target === FULL_NAME.familyFirst ? cuts : turned;
  const whole = inOrder.filter(
    (split) => split.flatMap(nameWords).length === nameWords(name).length,
  );
  return whole.length > 0 ? whole : inOrder;
}

/** Fills the two names, in the cell's script, unless columns of their own have done so. */
export function readFullName(
  draft: Draft,
  { place, target }: { place: number; target: string },
  answers?: Values,
): void {
  const value = withoutDirectionMarks(String(draft.source.cells[place - 1] ?? ''));
  const [last, first] = [`lastname_${scriptOf(value)}`, `firstname_${scriptOf(value)}`];
  if (value === '' || last in draft.cells || first in draft.cells) return;
  const fault = cellFault(value);
  const splits = fault || value.length > LONGEST ? [] : splitsOf(value, target);
  const question = {
    key: `${draft.source.number}.${place}`,
    message: fill(texts.whichSplit, { value }),
    choices: splits.map(([family, given], at) => ({
      value: String(at + 1),
      label: fill(texts.split, { family, given }),
    })),
  };
  const answer = answerTo(question, answers);
  const [family = value, given = value] = splits[Number(answer ?? 1) - 1] ?? [];
  Object.assign(draft.cells, { [last]: family, [first]: given });
  draft.emptied = draft.emptied.filter((name) => !(name in draft.cells));
  if (splits.length === 0)
    draft.problems[last] = fault ?? fill(texts.notAFullName, { value: clipped(value) });
  else if (splits.length === 1) draft.notes[last] = fill(texts.split, { family, given });
  else draft.questions.push({ ...question, answer, proposal: '1' });
  if (!answer && splits.length > 0)
    draft.guessedSplits.push({ key: question.key, fields: [last, first] });
}

/** Keeps the record's split of a name, if the guessed one has the same words. */
export function keepStoredSplit(draft: Draft, record: Values): void {
  for (const { key, fields } of draft.guessedSplits) {
    const [read, stored] = [draft.values, record].map((names) =>
      fold(fields.map((name) => names[name]).join(' '))
        .split(' ')
        .sort()
        .join(' '),
    );
    if (read !== stored) continue;
    leaveOut(draft, fields);
    draft.questions = draft.questions.filter((question) => question.key !== key);
  }
}

function isCapitals(word: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);
}

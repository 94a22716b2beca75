const WORKS = 2000;
const AUTHORS = 6;
const GIVEN_NAMES = ['Amel', 'K.', 'Le{\\"i}la', 'Mourad', 'N.', 'Yacine', 'Samia'];
const SUBJECTS = ['solar cells', 'arid soils', 'date palms', 'thin films', 'aquifers'];

/** A BibTeX file of as many works as one may hold, signed with the registry's own family names. */
export function bibliographyOf(families: string[]): string {
  return Array.from({ length: WORKS }, (_, work) => {
    const authors = Array.from({ length: AUTHORS }, (__, place) => {
      const turn = work * AUTHORS + place;
      return `${families[turn % families.length]}, ${GIVEN_NAMES[turn % GIVEN_NAMES.length]}`;
    });
    // One title in ten needs the TeX parser.
    const formula = work % 10 === 0 ? ' with $\\alpha$-Fe$_2$O$_3$' : '';
    return `@article{work${work},
  author = {${authors.join(' and ')}},
  title = {Measurements of ${SUBJECTS[work % SUBJECTS.length]}${formula}, series ${work}},
  journal = {Journal of Trials ${work % 50}},
  year = {${2010 + (work % 15)}},
  doi = {10.5555/trial.${work}}
}`;
  }).join('\n');
}

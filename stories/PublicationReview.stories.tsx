import { Stack } from '@mui/material';
import { Review } from '../admin/features/bibliography/Review.tsx';
import type { Proposals } from '../admin/features/bibliography/entries.ts';
import { ARABIC } from './support.ts';

const person = (id: number, name: string) => ({
  id,
  name: { fr: name, ar: name },
  establishment: null,
});

const work: Proposals['records'][number] = {
  kind: 'article',
  type: 103,
  title: 'Vowels of the Soummam valley',
  year: 2022,
  doi: '10.5555/vowels',
  venue: 'Revue des langues',
  issns: ['2000-0014'],
  isbn: null,
  volume: '4',
  issue: null,
  pages: '3-9',
  publisher: null,
  place: null,
  url: null,
  more_authors: false,
  authors: [
    {
      family: 'Aït Saïd',
      given: 'Y.',
      searcher_id: 3,
      candidates: [person(3, 'Aït Saïd Yasmine')],
    },
    {
      family: 'Kaci',
      given: 'N.',
      searcher_id: null,
      candidates: [person(7, 'Kaci Nadia'), person(8, 'Kaci Nabil')],
    },
  ],
  journal: { id: 1, title: 'Revue des langues', issn: '2000-0014', class: 3, predatory: false },
  known: null,
  repeats: null,
};

const proposals: Proposals = {
  searcher_id: 3,
  errors: [{ line: 42, message: 'Entrée illisible.' }],
  records: [
    work,
    {
      ...work,
      title: 'Stress in the Chaoui verb',
      known: {
        id: 5,
        title: 'Stress in the Chaoui verb',
        year: 2022,
        readable: true,
        owned: false,
      },
    },
    { ...work, title: 'لهجات الجزائر', year: null, doi: null, journal: null, type: 109 },
  ],
};

export default {
  title: 'Publications/Review',
  render: (args: { proposals: Proposals }) => (
    <Stack spacing={2}>
      <Review {...args} />
    </Stack>
  ),
  args: { proposals },
};

export const Proposed = {};
export const Arabic = ARABIC;
export const Empty = { args: { proposals: { searcher_id: 3, errors: [], records: [] } } };

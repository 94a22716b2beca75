import { Statement } from '../admin/features/budget/Statement.tsx';
import { ARABIC, FAILING, PENDING } from './support.ts';

export default {
  title: 'Budget statement',
  render: () => <Statement subject={{ contract_id: 1 }} />,
};

const total = {
  allocated: '1200500.00',
  committed: '800250.50',
  paid: '150000.00',
  remaining: '400249.50',
};
const nothing = { allocated: '0.00', committed: '0.00', paid: '0.00', remaining: '0.00' };
const lines = [
  {
    ...total,
    chapter_id: 1,
    code: '1',
    name: { fr: 'Fonctionnement', ar: 'التسيير' },
    depth: 0,
    is_leaf: false,
  },
  {
    ...total,
    chapter_id: 2,
    code: '1.2',
    name: { fr: 'Fournitures', ar: 'اللوازم' },
    depth: 1,
    is_leaf: true,
  },
];
const replying = (statement: unknown) => ({
  parameters: { replies: { '/budget/statement': statement } },
});

export const Funded = replying({ total, years: [{ year: 2026, total, lines }] });
export const Arabic = { ...Funded, ...ARABIC };
export const Unfunded = replying({ total: nothing, years: [] });
export const Loading = replying(PENDING);
export const Failing = replying(FAILING);

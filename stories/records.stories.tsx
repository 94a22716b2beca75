import { RecordForm, RecordList } from 'makhbar/admin';
import { ARABIC, FAILING, PENDING } from './support.ts';

export default { title: 'Generated screens' };

const GRADES = [
  ['Professeur', 'أستاذ التعليم العالي', 'PR'],
  ['Directeur de recherche', 'مدير بحث', 'DR'],
].map(([fr, ar, code], index) => ({
  id: index + 1,
  name_fr: fr,
  name_ar: ar,
  code,
  status: 1,
  display: { fr, ar },
}));

const listOf = (reply) => ({
  render: () => <RecordList resource="grades" />,
  parameters: { replies: { '/grades': reply } },
});

export const List = listOf(GRADES);
export const ListArabic = { ...List, ...ARABIC };
export const ListEmpty = listOf([]);
export const ListLoading = listOf(PENDING);
export const ListError = listOf(FAILING);
export const Form = {
  render: () => (
    <RecordForm resource="establishments" onSaved={() => undefined} onCancel={() => undefined} />
  ),
};
export const FormArabic = { ...Form, ...ARABIC };

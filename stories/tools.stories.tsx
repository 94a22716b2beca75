import { DialogButton, FieldEditor, Money, RecordList, RecordPage, useText } from 'makhbar/admin';
import { useState } from 'react';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { ARABIC } from './support.ts';

export default { title: 'Shared components' };

const said = (fr, ar = fr) => ({ fr, ar });
const NAME = { name: 'name', kind: 'text', label: said('Nom', 'الاسم'), required: true };
const COST = { name: 'cost', kind: 'money', thousands: true, label: said('Coût', 'التكلفة') };
const GRADES = ['Professeur', 'Maître', 'Assistant'].map((name, at) => ({
  id: at + 1,
  name_fr: name,
  status: 1,
  display: said(name),
}));
const ESTABLISHMENT = {
  id: 1,
  version: 1,
  updated_at: '2025-03-01T09:00:00Z',
  display: said('Université de la Soummam', 'جامعة الصومام'),
  acronym: 'USM',
  allowed: ['update'],
};

export const Dialog = {
  args: { onSubmit: fn(async () => undefined) },
  render: ({ onSubmit }) => (
    <DialogButton label="Renommer" fields={[NAME]} shortcut="1" onSubmit={onSubmit} />
  ),
  async play({ args }) {
    await screen.findByRole('button', { name: 'Renommer' });
    await userEvent.keyboard('[Digit1]');
    await userEvent.click(await screen.findByRole('button', { name: 'Confirmer' }));
    await screen.findByText('Ce champ est obligatoire.');
    await userEvent.type(screen.getByRole('textbox'), ' Optique {Control>}{Enter}{/Control}');
    await waitFor(() => expect(args.onSubmit).toHaveBeenCalledWith({ name: 'Optique' }, []));
  },
};

export const Amount = {
  render: function Amount() {
    const [value, onChange] = useState(null);
    return (
      <>
        <FieldEditor field={COST} label={useText()(COST.label)} {...{ value, onChange }} />
        {/^\d/.test(value) && <Money amount={value} thousands />}
      </>
    );
  },
  async play() {
    await userEvent.type(await screen.findByRole('textbox'), '١٢٣٤,٥٦٧');
    await expect(await screen.findByTitle(/1.234.567,00/)).toHaveTextContent(/1.234,57/);
  },
};
export const AmountArabic = { ...Amount, ...ARABIC };

export const Selection = {
  render: () => <RecordList resource="grades" />,
  parameters: { replies: { '/grades': GRADES } },
  async play() {
    const user = userEvent.setup();
    await user.click(await screen.findByRole('checkbox', { name: 'Sélectionner Professeur' }));
    await user.keyboard('{Shift>}');
    await user.click(screen.getByRole('checkbox', { name: 'Sélectionner Assistant' }));
    await screen.findByText('Sélection : 3');
    await user.click(screen.getByRole('button', { name: 'Désélectionner' }));
    await waitFor(() => expect(screen.queryByText('Sélection : 3')).toBeNull());
  },
};

export const Record = {
  render: () => <RecordPage resource="establishments" record={ESTABLISHMENT} />,
  parameters: { replies: { '/actions/counts': [0, 0, 0, 7, 0, 0, 0, 0] } },
  async play() {
    const tabs = await screen.findAllByRole('tab');
    await expect(tabs.map((tab) => tab.textContent.trim())).toEqual([
      'Résumé',
      'Laboratoires 0',
      'Projets 0',
      'Chercheurs 0',
      'Équipements 7',
      'Historique',
    ]);
    await userEvent.click(screen.getByRole('button', { name: 'Plus' }));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Manifestations 0' }));
    await screen.findByRole('tab', { name: 'Manifestations 0', selected: true });
  },
};

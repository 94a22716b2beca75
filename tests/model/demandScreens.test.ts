import { describe, expect, test } from 'vitest';
import { reachedStates } from '../../admin/core/record/reachedStates.ts';
import { soundValues } from '../../admin/features/demands/soundValues.ts';
import { demandModel } from '../../model/generated/entities/demand.ts';
import { projectDossierModel } from '../../model/generated/entities/project_dossier.ts';

test.each([
  ['inadmissible', [0, 1, 5], [0, 1, 5]],
  ['withdrawn under review', [1, 3, 5], [0, 1, 3, 5]],
  ['back from supplements', [2, 1], [0, 1, 2]],
  ['accepted, with only its last step logged', [4, 5], [0, 1, 3, 4, 5]],
])('the stepper of a demand %s ticks what it went through', (_, held, want) =>
  expect(reachedStates(demandModel.workflow, held)).toEqual(want),
);

describe('a form with errors', () => {
  const saved = { start_date: '2027-01-01', end_date: '2028-01-01', work_plan: [] };
  const sound = (typed, refused = []) =>
    soundValues(projectDossierModel, saved, { partner: 'Sonelgaz', ...typed }, refused);

  test.each([
    ['a start after the end', { start_date: '2029-01-01' }, {}],
    ['an end before the start', { end_date: '2026-01-01' }, {}],
    ['a late start, and an unreadable end', { start_date: '2029-01-01', end_date: '31/02' }, {}],
    [
      'a good start, and an unreadable end',
      { start_date: '2027-06-01', end_date: '31/02' },
      { start_date: '2027-06-01' },
    ],
    [
      'both dates moved past the old end',
      { start_date: '2029-01-01', end_date: '2030-01-01' },
      { start_date: '2029-01-01', end_date: '2030-01-01' },
    ],
    [
      'one bad cell',
      { work_plan: [{ task: 'Lire', due_month: 99 }, { task: 'Écrire' }] },
      { work_plan: [{ task: 'Lire', due_month: null }, { task: 'Écrire' }] },
    ],
  ])('saves all that it can beside %s', (_, typed, want) =>
    expect(sound(typed)).toMatchObject({ ...saved, partner: 'Sonelgaz', ...want }),
  );

  test('leaves out what the server refused', () =>
    expect(sound({ laboratory_id: 7 }, ['laboratory_id'])).toMatchObject({
      partner: 'Sonelgaz',
      laboratory_id: undefined,
    }));
});

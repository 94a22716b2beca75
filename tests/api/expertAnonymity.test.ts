import { beforeAll, expect, test } from 'vitest';
import { masked, usesOfNames } from '../../api/features/demands/names.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { officer, campaign, admitted, assign, grade, step } = demandMoves(product);
const applicant = product.as('director');

const EXPERTS = [
  {
    lastname_fr: 'Zerrouki',
    firstname_fr: 'Ahmed',
    lastname_ar: 'زروقي',
    firstname_ar: 'أحمد',
    email: 'az@example.org',
  },
  { lastname_fr: 'Aït Saïd', lastname_ar: 'بن عيسى' },
  { lastname_fr: 'Hamlaoui', lastname_ar: 'الحملاوي' },
  { lastname_fr: 'Ben Khaled' },
];

test.each([
  ['ZERROUKI A.', '[…].'],
  ['Madame Hamlaoui', 'Madame […]'],
  ['Cordialement, Zerrouki', 'Cordialement, […]'],
  ['Zerrouki a raison, dit Ahmed Zerrouki.', '[…] a raison, dit […].'],
  ['L’avis d’Ait-Said et d’AITSAID', 'L’avis d’[…] et d’[…]'],
  ['Écrivez à AZ@example.org.', 'Écrivez à […].'],
  ['الخبير زروقي', 'الخبير […]'],
  ['للأستاذ زَرُّوقي', 'للأستاذ […]'],
  ['شكرا لزروقي، ثم بنعيسى، ثم للحملاوي', 'شكرا […]، ثم […]، ثم […]'],
  ['Merci à Zerouki et à Benkhaled', 'Merci à […] et à […]'],
  ['رأي بن خالد', 'رأي […]'],
  ['Zerroukia, Saïd et Ahmed', 'Zerroukia, Saïd et Ahmed'],
])('"%s" is masked as "%s"', (text, want) =>
  expect(masked(text, usesOfNames(text, EXPERTS))).toBe(want),
);

let call;
beforeAll(async () => void (call = await campaign(TYPE.other)));

async function commented(...comments) {
  const demand = await admitted(call);
  for (const [seat, who] of ['expert1', 'expert2'].entries())
    await grade(who, await ok(assign(demand, DEMO.searcher[who])), 0, { comment: comments[seat] });
  return demand;
}
const decisionsOn = ({ id }) =>
  ok(applicant.list('demand-decisions', { filter: { demand_id: id } }));

test('names that stand close are pointed out one by one, in a passage quoted once', async () => {
  const demand = await commented('Bon dossier.', 'Dossier moyen.');
  const reason = 'Zerrouki le juge faible, tout comme Hamlaoui.';
  const { errors } = (await step('agency_st', demand, 'refuse', { reason })).body;
  const quotes = errors.expert_names.match(/(?<=\u2068)[^\u2068\u2069]+(?=\u2069)/g);
  expect(quotes).toEqual(['Zerrouki', 'Hamlaoui', reason]);
});

test('the officer is shown each name before anything is released, and may mask them', async () => {
  const demand = await commented('Bon dossier. Cordialement, Zerrouki', 'أوافق الخبير زروقي');
  const reason = 'Selon ZERROUKI A.';
  const { errors } = (await step('agency_st', demand, 'refuse', { reason })).body;
  for (const passage of [reason, 'Cordialement, Zerrouki', 'الخبير زروقي'])
    expect(errors.expert_names).toContain(passage);
  const bulk = await officer.post(`/campaigns/${call.id}/decisions`, {
    step: 'accept',
    reason: 'Classé.',
    demands: [{ id: demand.id }],
  });
  expect(bulk.body.errors['demands.0']).toContain('Cordialement, Zerrouki');
  expect(await decisionsOn(demand)).toEqual([]);

  await ok(step('agency_st', demand, 'refuse', { reason, expert_names: 'mask' }));
  const decisions = await decisionsOn(demand);
  expect(decisions).toMatchObject([
    {
      reason: 'Selon […].',
      reviews: [{ comment: 'Bon dossier. Cordialement, […]' }, { comment: 'أوافق الخبير […]' }],
    },
  ]);
  const seen = [
    await ok(applicant.get(`/demands/${demand.id}`)),
    await ok(applicant.get(`/demands/${demand.id}/history`)),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/zerrouki|"mask"/i);
});

test('a name that means someone else may be left, but the officer never names an expert outright', async () => {
  const demand = await commented('Voir Hamlaoui et al., 2020.', 'Bon dossier.');
  const accept = (reason) => step('agency_st', demand, 'accept', { reason, expert_names: 'keep' });
  expect(Object.keys((await accept('Avis de Madame Hamlaoui.')).body.errors)).toEqual(['reason']);
  await ok(accept('Retenu.'));
  expect((await decisionsOn(demand))[0].reviews).toContainEqual({
    comment: 'Voir Hamlaoui et al., 2020.',
  });
});

import { unzipSync } from 'fflate';
import { sql } from 'makhbar/api';
import { LANGUAGES, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { CONVENTION } from '../../api/features/awards/paperTexts.ts';
import { decisionLetter } from '../../api/features/demands/letter.ts';
import { paperKinds } from '../../api/features/papers/public.ts';
import { contractEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { awardMoves, codeOf } from '../support/awards.ts';
import { TYPE } from '../support/demands.ts';
import { pagesOf } from '../support/pdf.ts';
import { DEMO, ok, refusal, startProduct } from '../support/product.ts';
import { PNG } from '../support/samples.ts';

const secondKind = paperKinds.provide({
  ...decisionLetter,
  kind: 'attestation',
  entity: contractEntity,
  paperOf: async (_, recordId) => ({
    recordId,
    agencyId: DEMO.agency.st,
    title: { fr: 'Second papier', ar: 'وثيقة ثانية', en: 'Second paper' },
    values: {},
    content: () => [],
    facts: [],
  }),
});
const product = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, { provides: [secondKind] }] },
});
const { app, as } = product;
const { officer, campaign, funded, admitted, mailsTo } = awardMoves(product);
const agency_id = DEMO.agency.st;
const call = await campaign(TYPE.project);
const ODD_TITLE = '#strong[Oasis] {amount} $x$ <b>';
const first = await funded(call, { demand: { title_fr: ODD_TITLE } });
const second = await funded(call);

const download = (resource, records, more = {}, who = officer) =>
  who.post('/papers/download', { resource, ids: records.map(({ id }) => id), ...more });
async function textOf(pending) {
  await ok(pending);
  return (await pagesOf((await pending).bytes)).join(' ');
}
const codeIn = (text) => /Code : ([\w-]{14})/.exec(text)[1];
const verify = (code) => as().get(`/papers/verify/${code}`);
const hasImage = ({ bytes }) => /\/Subtype ?\/Image/.test(bytes.toString('latin1'));
const stationery = (values, who = officer) => who.put(`/agencies/${agency_id}`, values);

describe('stationery and templates', () => {
  const preview = (text, who = officer) =>
    who.post('/paper-templates/preview', { agency_id, kind: 'decision', language: 'fr', text });

  test('are each agency’s own', async () => {
    const template = { agency_id, kind: 'decision', text_fr: '{content}' };
    for (const who of [as('agency_ssv'), as('establishment'), first.owner]) {
      expect((await stationery({ signatory_fr: 'Moi' }, who)).status).toBe(403);
      expect((await who.post('/paper-templates', template)).status).toBe(403);
      expect((await preview('{content}', who)).status).toBe(403);
    }
    await officer.put(`/agencies/${agency_id}`, { code: 'AUTRE' });
    expect((await ok(officer.get(`/agencies/${agency_id}`))).code).toBe('ATRST');
  });

  test('refuse an image that cannot be printed', async () => {
    const logo = await ok(officer.upload('/files', 'logo.png', PNG.subarray(0, 40)));
    expect(await codeOf(stationery({ logo }))).toBe('400 invalid logo');
  });

  test('refuse a text without its content, or with an unknown field', async () => {
    for (const text_fr of ['Bonjour', '{content}\n{content}', '{content}\n{constructor}']) {
      expect(await codeOf(preview(text_fr))).toBe('400 invalid text_fr');
      expect(
        await codeOf(officer.post('/paper-templates', { agency_id, kind: 'decision', text_fr })),
      ).toBe('400 invalid text_fr');
    }
  });

  test('have defaults that print in every language, and a preview issues nothing', async () => {
    const defaults = await ok(officer.get('/paper-templates/defaults'));
    expect(defaults.map(({ kind }) => kind).sort()).toEqual([
      'amendment',
      'attestation',
      'convention',
      'decision',
      'minutes',
    ]);
    for (const { kind, template } of defaults)
      for (const language of LANGUAGES) {
        const text = template[language];
        await ok(officer.post('/paper-templates/preview', { agency_id, kind, language, text }));
      }
    expect(await textOf(preview('Cher {applicant},\n{content}'))).toMatch(
      /Spécimen.*Cher \[Destinataire\]/,
    );
    expect(await ok(officer.list('issued-papers'))).toEqual([]);
  });
});

describe('an issued paper', () => {
  test('keeps the logo, heading, words and signatory of its day', async () => {
    const logo = await ok(officer.upload('/files', 'logo.png', PNG));
    await ok(stationery({ logo, heading_fr: 'Ministère des oasis', signatory_fr: 'Amina Cherif' }));
    const text_fr = 'Vu la loi, {agency} répond à « {title} ».\n{content}';
    const template = await ok(
      officer.post('/paper-templates', { agency_id, kind: 'decision', text_fr }),
    );
    const letter = () => download('demands', [first.proposal], {}, first.owner);
    const [issued, twin] = await Promise.all([letter(), letter()]);
    expect(hasImage(issued)).toBe(true);
    expect(twin.bytes).toEqual(issued.bytes);
    const text = await textOf(issued);
    expect(text).toContain(`Vu la loi, l’ATRST répond à « ${ODD_TITLE} ».`);
    expect(text).toMatch(/^Ministère des oasis.*Amina Cherif/);

    await ok(stationery({ logo: null, heading_fr: null, signatory_fr: 'Omar Saadi' }));
    await ok(officer.delete(`/paper-templates/${template.id}`));
    expect((await letter()).bytes).toEqual(issued.bytes);
    const [decision] = await ok(
      officer.list('demand-decisions', { filter: { demand_id: first.proposal.id } }),
    );
    expect((await officer.get(`/demand-decisions/${decision.id}/letter`)).bytes).toEqual(
      issued.bytes,
    );
    const later = await download('demands', [second.proposal]);
    expect([hasImage(later), await textOf(later)]).toEqual([
      false,
      expect.stringMatching(/Omar Saadi/),
    ]);

    const [{ id }] = await ok(officer.list('issued-papers'));
    for (const who of [officer, as('superadmin')]) {
      await refusal(who.put(`/issued-papers/${id}`, { number: 'X' }));
      await refusal(who.delete(`/issued-papers/${id}`));
    }
  });

  test('is checked by anyone who has its code, who learns its main facts and no more', async () => {
    const code = codeIn(await textOf(download('demands', [first.proposal])));
    const answer = await ok(verify(code.toLowerCase()));
    expect(answer).toMatchObject({ issued_on: today(), superseded: false });
    expect(answer.facts.map(({ label }) => label.fr)).toEqual([
      'Destinataire',
      'Objet',
      'Décision',
      'Montant accordé',
    ]);
    expect(JSON.stringify(answer)).not.toMatch(/Avis favorable|Observation|Zerrouki|@/);
    for (const wrong of ['2222-2222-2222', '-', code.slice(0, 9)])
      expect((await verify(wrong)).status).toBe(404);
    expect(JSON.stringify(await ok(officer.list('issued-papers')))).not.toContain(
      code.replaceAll('-', ''),
    );
    expect(await ok(as('agency_ssv').list('issued-papers'))).toEqual([]);
  });

  test('is a new edition when an unsigned convention changes, and the same once it is signed', async () => {
    const { contract, amend } = second;
    const convention = () => textOf(download('contracts', [contract], {}, second.owner));
    const original = await convention();
    expect(original).toMatch(/1 200 000.*Serveur de calcul.*Collecte et annotation/);
    await ok(officer.put(`/contracts/${contract.id}`, { amount: '1250000' }));
    const revised = await convention();
    expect(revised).toContain(`${contract.number}/2`);
    expect((await ok(verify(codeIn(original)))).superseded).toBe(true);
    await ok(
      officer.post(`/contracts/${contract.id}/sign`, {
        signed_on: today(),
        signed_copy: await ok(officer.upload('/files', 'signée.png', PNG)),
      }),
    );

    const amendment = await ok(amend({ amount: '1300000' }));
    expect(await refusal(download('project-amendments', [amendment]))).toMatch(/pas approuvé/);
    await ok(officer.post(`/project-amendments/${amendment.id}/approve`));
    expect(await convention()).toBe(revised);
    expect(await textOf(download('project-amendments', [amendment]))).toMatch(
      new RegExp(`${contract.number}.*Montant 1 250 000.* 1 300 000`),
    );
  });
});

describe('in English', () => {
  const inEnglish = (resource, record) => textOf(download(resource, [record], { language: 'en' }));

  test('a paper has its default text, its agency’s name and its chapters, under the same code', async () => {
    const text = await inEnglish('contracts', first.contract);
    expect(text).toMatch(
      /Thematic Research Agency.*It is agreed as follows between the ATRST.*Apparatus and furniture/,
    );
    const code = codeIn(await textOf(download('contracts', [first.contract])));
    expect(text).toContain(`Code: ${code}`);
    expect((await ok(verify(code))).title.en).toBe('Funding agreement');
  });

  test('one that was issued without English stays current, and prints in French', async () => {
    const { number } = first.contract;
    await app.db.rows(
      sql`update issued_paper set content = content #- '{documents,en}' where number = ${number}`,
    );
    const text = await inEnglish('contracts', first.contract);
    expect(text).toContain('il est convenu ce qui suit');
    expect(text).not.toContain(`${number}/2`);
  });

  test('an agency’s own clauses are never replaced by the default ones', async () => {
    const template = { agency_id, kind: 'convention', text_fr: 'Selon {agency}.\n{content}' };
    const untouched = { text_en: CONVENTION.en };
    const { id } = await ok(officer.post('/paper-templates', { ...template, ...untouched }));
    expect(await inEnglish('contracts', first.contract)).toContain('Selon l’ATRST.');
    const translate = (text_en) => officer.put(`/paper-templates/${id}`, { text_en });
    expect(await codeOf(translate('No content'))).toBe('400 invalid text_en');
    await ok(translate('According to {agency}.\n{content}'));
    expect(await inEnglish('contracts', first.contract)).toMatch(/\/3.*According to the ATRST\./);
  });
});

describe('a selection', () => {
  const both = [first.proposal, second.proposal];

  test('downloads as one PDF or as a ZIP', async () => {
    const pages = await pagesOf((await download('demands', both)).bytes);
    expect(new Set(pages.map(codeIn)).size).toBe(2);
    const { bytes } = await download('demands', [...both, ...both], {
      format: 'zip',
      language: 'ar',
    });
    const files = Object.entries(unzipSync(bytes));
    expect(files.map(([name]) => name)).toEqual(
      both.map(() => expect.stringMatching(/^ATRST.*-ar\.pdf$/)),
    );
    for (const [, content] of files)
      expect((await pagesOf(content)).join()).toMatch(/\p{Script=Arabic}/u);
  });

  test('names its kind when the resource has several', async () => {
    const ask = (kind) => download('contracts', [second.contract], { kind });
    expect(await textOf(ask('attestation'))).toContain('Second papier');
    expect(await textOf(ask(undefined))).toBe(await textOf(ask('convention')));
    expect((await ask('minutes')).status).toBe(404);
  });

  test('holds only what its reader may see, and names what has no paper', async () => {
    for (const [resource, records] of [
      ['demands', both],
      ['contracts', [second.contract]],
    ])
      for (const who of [first.owner, as('agency_ssv'), as('expert1')])
        expect((await download(resource, records, {}, who)).status).toBeOneOf([403, 404]);
    expect((await download('demands', both, {}, as())).status).toBe(401);
    expect((await download('users', both)).status).toBe(404);
    expect(await codeOf(download('demands', [...both, await admitted(call)]))).toBe(
      '400 invalid ids.2',
    );
  });

  test('is copied to its establishments by the agency, once', async () => {
    const copy = (who = officer) =>
      who.post('/papers/copy', { resource: 'demands', ids: both.map(({ id }) => id) });
    for (const who of [first.owner, as('establishment'), as('agency_ssv')])
      expect((await copy(who)).status).toBeOneOf([403, 404]);
    await app.db.rows(
      sql`update demand set establishment_id = ${DEMO.establishment.other} where id = ${second.proposal.id}`,
    );
    expect(await ok(copy())).toEqual({ copied: 1, already: 0, unreached: 1 });
    expect(await ok(copy())).toEqual({ copied: 0, already: 1, unreached: 1 });
    const copies = (await mailsTo('establishment')).filter(({ subject }) =>
      /^Pour copie/.test(subject),
    );
    expect(copies).toMatchObject([{ attachments: [{ name: expect.stringMatching(/\.pdf$/) }] }]);
  });
});

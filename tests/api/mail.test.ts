import { inTransaction, sql } from 'makhbar/api';
import { describe, expect, test, vi } from 'vitest';
import { sendMail } from '../../api/features/mail/send.ts';
import { PIXEL, startWithMail } from '../support/accounts.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { codeIn } from '../support/smtp.ts';

const { app, as, system, smtp, addUser, mailsTo, lastMailTo } = await startWithMail();
const offline = await startProduct();
await addUser('directorate', ['directorate']);
const words = { subject: { fr: 'Décision', ar: 'القرار' }, body: { fr: 'Bonjour', ar: 'مرحبًا' } };
const sendTo = async (address) =>
  (await sendMail(system, { to: [{ address, language: 'fr' }], ...words }))[0];
const stateOf = (id) => ok(as('directorate').get(`/mails/${id}`));

describe('delivery', () => {
  test('is in each recipient’s language, once per address', async () => {
    const user = await addUser('arabic_one', [], { language: 'ar' });
    const to = [
      { userId: user.id },
      { address: user.email, language: 'fr' },
      { searcherId: DEMO.searcher.outsider },
    ];
    await sendMail(system, { to, ...words, path: '/demands' });
    const [arabic, ...others] = await mailsTo(user.email);
    expect(others).toEqual([]);
    expect(arabic).toMatchObject({
      subject: 'القرار',
      html: expect.stringContaining('dir="rtl"'),
      text: expect.stringContaining(`${app.settings.publicUrl}/demands`),
    });
    expect(arabic.text).not.toContain('حساب');
    expect(await lastMailTo('outsider@example.org')).toMatchObject({
      subject: 'Décision',
      text: expect.stringContaining('Vous n’avez pas encore de compte'),
    });
  });

  test('does not happen when its transaction fails', async () => {
    const failing = inTransaction(system, async (ctx) => {
      await sendMail(ctx, { to: [{ address: 'undone@example.org', language: 'fr' }], ...words });
      throw new Error('undone');
    });
    await expect(failing).rejects.toThrow('undone');
    expect(await mailsTo('undone@example.org')).toEqual([]);
  });

  test('is tried again after a passing refusal', async () => {
    smtp.refusals.set('busy@example.org', 451);
    const id = await sendTo('busy@example.org');
    await app.jobs.drain();
    expect(await stateOf(id)).toMatchObject({ status: 'queued', attempts: 1 });
    smtp.refusals.clear();
    await app.db.rows(sql`update pgboss.job set start_after = now()`);
    expect(await mailsTo('busy@example.org')).toHaveLength(1);
    expect(await stateOf(id)).toMatchObject({ status: 'sent', attempts: 2, error: null });
  });

  test('stops at a final refusal, until an administrator asks again', async () => {
    smtp.refusals.set('gone@example.org', 550);
    const id = await sendTo('gone@example.org');
    await app.jobs.drain();
    expect(await stateOf(id)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('550'),
    });
    smtp.refusals.clear();
    await ok(as('directorate').post(`/mails/${id}/retry`));
    expect(await mailsTo('gone@example.org')).toHaveLength(1);
    expect((await as('directorate').post(`/mails/${id}/retry`)).status).toBe(409);
  });
});

describe('a code in the outbox', () => {
  test('is hidden from administrators and the log, and erased once sent', async () => {
    await ok(as().post('/auth/registration/code', { email: 'secret@example.org' }));
    const [queued] = await ok(
      as('directorate').list('mails', { filter: { address: 'secret@example.org' } }),
    );
    const code = codeIn(await lastMailTo('secret@example.org'));
    expect(queued).not.toHaveProperty('secret');
    const kept = await app.db.rows(
      sql`select concat_ws(' ', subject, body, secret) as text from mail union all select changes::text from audit_entry`,
    );
    expect(JSON.stringify(kept)).not.toContain(code);
  });

  test('is read by a super-administrator where the log says, when there is no mail server', async () => {
    const email = 'demo@example.org';
    const log = vi.spyOn(offline.app.log, 'info');
    await ok(offline.as().post('/auth/registration/code', { email }));
    await offline.app.jobs.drain();
    const [path] = /\/mails\/\d+/.exec(log.mock.calls.join());
    const { status, secret } = await ok(offline.as('superadmin').get(path));
    expect(status).toBe('held');
    expect((await offline.as('agency_st').get(path)).status).toBe(404);
    await ok(offline.as().post('/auth/registration/verify', { email, code: secret }));
  });
});

describe('writing to researchers', () => {
  const me = as('researcher');
  const draft = {
    searcher_ids: [DEMO.searcher.expert1, DEMO.searcher.expert2],
    subject: 'Colloque\r\nBcc: x@example.org',
    message: '<script>alert(1)</script> {name}',
  };

  test('sends each a copy with its attachments, and shows the sender delivery but no address', async () => {
    const file = await ok(me.upload('/files', 'ملصق.png', PIXEL));
    const { ids } = await ok(me.post('/mails/send', { ...draft, attachments: [file] }));
    const mail = await lastMailTo('expert1@example.org');
    expect(mail).toMatchObject({
      recipients: ['expert1@example.org'],
      subject: 'Colloque Bcc: x@example.org',
      replyTo: [{ address: 'researcher@example.org' }],
    });
    expect(mail.text).toContain(draft.message);
    expect(mail.html).not.toContain('<script>');
    expect(mail.attachments[0].filename).toBe('ملصق.png');
    expect(Buffer.from(mail.attachments[0].content)).toEqual(PIXEL);
    const sent = await ok(me.get('/mails'));
    expect(sent.map(({ id, status }) => [id, status]).sort()).toEqual(
      ids.map((id) => [id, 'sent']).sort(),
    );
    expect(JSON.stringify(sent)).not.toMatch(/expert\d@/);
    expect(await ok(as('teamhead').get('/mails'))).toEqual([]);
    expect(await ok(as('expert2').get('/messages'))).toHaveLength(1);
  });

  test('names what is missing, unreachable or not the sender’s to attach', async () => {
    const errorsOf = async (values) =>
      (await me.post('/mails/send', { ...draft, ...values })).body.errors;
    expect(await errorsOf({ searcher_ids: [], subject: ' ', message: '' })).toEqual({
      searcher_ids: 'Destinataire obligatoire.',
      subject: 'Objet obligatoire.',
      message: 'Message obligatoire.',
    });
    const { id } = await ok(
      as('superadmin').post('/searchers', { lastname_fr: 'Injoignable', firstname_fr: 'Ali' }),
    );
    expect(await ok(me.get('/mails/recipients?q=injoignable'))).toMatchObject([
      { id, reachable: false },
    ]);
    expect((await errorsOf({ searcher_ids: [id] })).searcher_ids).toContain('Injoignable Ali');
    const foreign = await ok(as('teamhead').upload('/files', 'a.png', PIXEL));
    const heavy = await ok(
      me.upload('/files', 'b.png', Buffer.concat([PIXEL, Buffer.alloc(5 * 2 ** 20)])),
    );
    const light = await ok(me.upload('/files', 'c.png', PIXEL));
    for (const attachments of [[foreign], [{ ...heavy, size: 1 }], [light, light, light, light]]) {
      expect(await errorsOf({ attachments })).toHaveProperty('attachments');
    }
  });
});

import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on a local port. Put an SMTP code in `refusals` to turn an address away. */
export async function startSmtp(port = 0, options = {}) {
  const received = [];
  const refusals = new Map();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const content = await buffer(stream).catch(() => undefined);
      if (!content) return done(new Error('The sender hung up'));
      const mail = await PostalMime.parse(content);
      received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
    ...options,
  });
  server.on('error', () => undefined); // A sender that is killed resets its connection.
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    refusals,
    mailsTo: (address) => received.filter(({ recipients }) => recipients.includes(address)),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

export const codeIn = (mail) => /^\d{6}$/m.exec(mail.text)?.[0];
export const linkIn = (mail) => new URL(/^http\S+/m.exec(mail.text)[0]);

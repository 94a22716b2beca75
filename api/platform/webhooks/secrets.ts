// Signing secrets are encrypted under a key in the file store, which every process shares and no
// archive holds. So a restored copy cannot sign in the original's name. That is why it is not the
// two-step key, which a restored copy must be given.
import { createHmac, randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { type App, type Context, decrypt, encrypt, sql, unlessMissing } from 'makhbar/api';

const PREFIX = 'whsec_';
const KEY_BYTES = 32;

export function newSecret(): string {
  return PREFIX + randomBytes(KEY_BYTES).toString('base64');
}

/** The headers of Standard Webhooks, with one signature for each secret. */
export function signedHeaders(secrets: string[], id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signatures = secrets.map((secret) =>
    createHmac('sha256', Buffer.from(secret.slice(PREFIX.length), 'base64'))
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64'),
  );
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.map((signature) => `v1,${signature}`).join(' '),
  };
}

/** `<key id>:<nonce>:<text>:<tag>`, which opens for this webhook alone. */
export async function seal(ctx: Context, webhookId: number, secret: string): Promise<string> {
  const { id, key } = await currentKey(ctx);
  const { iv, data, tag } = encrypt(key, secret, String(webhookId));
  return [id, ...[iv, data, tag].map((part) => part.toString('base64'))].join(':');
}

/** Nothing when its key is missing, or does not fit. */
export async function unseal(
  app: App,
  webhookId: number,
  sealed: string,
): Promise<string | undefined> {
  const [id = '', ...parts] = sealed.split(':');
  const [iv, data, tag] = parts.map((part) => Buffer.from(part, 'base64'));
  const key = await findKey(app, id);
  try {
    return key && iv && data && tag && decrypt(key, { iv, data, tag }, String(webhookId));
  } catch (err) {
    app.log.error({ err, webhookId }, 'webhook secret does not fit its key');
    return undefined;
  }
}

/** A new key has a name of its own, so it never replaces a mislaid one. */
async function currentKey({ app, db }: Context): Promise<{ id: string; key: Buffer }> {
  const used = await db.rows<{ id: string }>(
    sql`select distinct split_part(secret, ':', 1) as id from webhook_state order by 1`,
  );
  for (const { id } of used) {
    const key = await findKey(app, id);
    if (key) return { id, key };
  }
  const made = { id: randomBytes(6).toString('hex'), key: randomBytes(KEY_BYTES) };
  await app.files.put(fileOf(made.id), Buffer.from(made.key.toString('base64')));
  return made;
}

async function findKey({ files }: App, id: string): Promise<Buffer | undefined> {
  const file = await files.get(fileOf(id)).catch(unlessMissing);
  return file && Buffer.from(await text(file), 'base64');
}

function fileOf(id: string): string {
  return `webhook-key-${id}`;
}

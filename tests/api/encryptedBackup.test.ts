import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { buildServer, hasAccounts, openApp, readSettings, sql, storeFile } from 'makhbar/api';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { backUp } from '../../api/platform/backup/backUp.ts';
import { restore } from '../../api/platform/backup/restore.ts';
import { findProgram } from '../support/daemon.ts';
import { ROOT, createDatabase } from '../support/database.ts';
import { makhbar } from '../support/manual.ts';
import { ok, startProduct } from '../support/product.ts';

const [main, spare, stranger] = await Promise.all([0, 1, 2].map(() => generateIdentity()));
const recipients = await Promise.all([main, spare].map(identityToRecipient));
const { app, as, system } = await startProduct({
  env: { BACKUP_RECIPIENTS: recipients.join(', ') },
});
const admin = as('superadmin');
const { dataDir } = app.settings;
const content = randomBytes(300_000);
const file = await storeFile(system, { name: 'noise.png', content }, 'image/png');
const archive = join(dataDir, 'all.tar.gz.age');
await backUp(app, archive);

function written(text) {
  const path = join(dataDir, `${randomBytes(4).toString('hex')}.txt`);
  writeFileSync(path, text);
  return path;
}

const keyFile = (...keys) => written(`# created: today\n${keys.join('\r\n')}\n`);
const withKeys = (keys) => ({
  ...app,
  settings: { ...app.settings, env: { BACKUP_RECIPIENTS: keys } },
});

test('any recipient’s key restores it', async () => {
  const { engine } = await createDatabase();
  const settings = readSettings({ DATA_DIR: join(dataDir, 'restored'), LOG_LEVEL: 'error' });
  const options = { root: ROOT, blueprint, settings, engine };
  await restore(options, archive, keyFile(stranger, spare));
  const restored = await openApp(options);
  onTestFinished(() => restored.close());
  expect(await hasAccounts(restored.db)).toBe(true);
  expect((await buffer(await restored.files.get(file.id))).equals(content)).toBe(true);
});

describe('a restore is refused before it touches its target', () => {
  const bytes = readFileSync(archive);
  const altered = Buffer.from(bytes).fill(0, 100_000, 100_010);
  test.each([
    ['with no key', archive, undefined, 'is encrypted. Name the file of its private key'],
    ['with another key', archive, keyFile(stranger), 'was encrypted for another key'],
    ['with the public key', archive, keyFile(recipients[0]), 'holds no valid private key'],
    ['with a mistyped key', archive, keyFile(main.slice(0, -1)), 'holds no valid private key'],
    ['when altered', written(altered), keyFile(main), 'is damaged'],
    ['when cut short', written(bytes.subarray(0, -1)), keyFile(main), 'is damaged'],
    ['when cut in its header', written(bytes.subarray(0, 40)), keyFile(main), 'is damaged'],
  ])('%s', async (_, path, key, message) => {
    const settings = readSettings({ DATA_DIR: join(dataDir, 'untouched') });
    await expect(restore({ root: ROOT, blueprint, settings }, path, key)).rejects.toThrow(message);
    expect(existsSync(settings.dataDir)).toBe(false);
  });
});

test('daily archives are encrypted, listed, downloaded, checked and pruned', async () => {
  await app.db.rows(sql`update setting set backup_daily = true, backup_keep = 1`);
  for (let night = 0; night < 2; night++) {
    await ok(admin.post('/system/jobs/daily-backup/runs'));
    await app.jobs.drain();
  }
  const { archives } = await ok(admin.get('/backups'));
  expect(archives).toMatchObject([{ name: expect.stringMatching(/-daily\.tar\.gz\.age$/) }]);
  const copy = written((await admin.get(`/backups/${archives[0].name}`)).bytes);
  expect((await makhbar(['restore', '--check', copy])).stderr).toContain('is encrypted');
  const { stdout } = await makhbar(['restore', '--check', '--identity', keyFile(main), copy]);
  expect(stdout).toContain('is sound');
});

test('a wrong public key stops the start and the backup, and is not repeated', async () => {
  const wrong = withKeys(`${recipients[0]},${main}`);
  const message = /^Key 2 of BACKUP_RECIPIENTS is not a public key[^-]*age-keygen[^-]*$/;
  await expect(buildServer(wrong)).rejects.toThrow(message);
  await expect(backUp(wrong, join(dataDir, 'failed'))).rejects.toThrow(message);
  await expect(backUp(withKeys(' , '), join(dataDir, 'failed'))).rejects.toThrow('Key 1');
});

test('a backup that fails on its way leaves no file behind', async () => {
  const files = { get: () => Promise.reject(new Error('disk failure')) };
  await expect(backUp({ ...app, files }, join(dataDir, 'failed'))).rejects.toThrow('disk failure');
  await expect(backUp(app, join(dataDir, 'no-folder', 'failed'))).rejects.toThrow('ENOENT');
  expect(readdirSync(dataDir).filter((name) => name.startsWith('failed'))).toEqual([]);
});

test.runIf(findProgram('age'))('age and tar open it without Makhbar', () => {
  const input = execFileSync('age', ['-d', '-i', keyFile(main), archive], { maxBuffer: Infinity });
  expect(execFileSync('tar', ['-xzOf', '-', `files/${file.id}`], { input }).equals(content)).toBe(
    true,
  );
});

import { existsSync } from 'node:fs';
import { SetupError } from 'makhbar/api';
import { damaged, readArchive } from './archive.ts';
import { FORMAT, MANIFEST, type Manifest, fileEntry, parseEntryName } from './manifest.ts';

/**
 * Reads a whole archive. If a release with these migrations can restore it, returns its manifest
 * and the files that its records name and that it lacks.
 */
export async function verifyArchive(
  path: string,
  migrations: string[],
  keyFile?: string,
): Promise<Manifest & { missing: string[] }> {
  if (!existsSync(path)) throw new SetupError(`There is no file ${path}.`);
  let text: string | undefined;
  const names: string[] = [];
  const filePages: string[] = [];
  for await (const { name, content } of readArchive(path, keyFile)) {
    if (name === MANIFEST) text = content.toString();
    else names.push(name);
    if (parseEntryName(name).table === 'stored_file') filePages.push(content.toString());
  }
  if (!text) throw damaged(path, `it has no ${MANIFEST}`);
  const manifest: Manifest = JSON.parse(text);
  if (manifest.format !== FORMAT) {
    throw new SetupError(
      `${path} has format ${manifest.format} and this release reads format ${FORMAT}. Restore it with Makhbar ${manifest.version} or later.`,
    );
  }
  const unknown = manifest.migrations.find((name) => !migrations.includes(name));
  if (unknown) {
    throw new SetupError(
      `${path} needs the migration ${unknown}, which this release lacks. Restore it with Makhbar ${manifest.version} or later, and the same schemas.`,
    );
  }
  const stray = names.find((name) => {
    const { table, key } = parseEntryName(name);
    return !key && !manifest.tables.some((listed) => listed.name === table);
  });
  if (stray) throw damaged(path, `it holds ${stray}`);
  const held = new Set(names);
  const keys = filePages.flatMap((page) =>
    (JSON.parse(page) as { key: string }[]).map(({ key }) => key),
  );
  return { ...manifest, missing: keys.filter((key) => !held.has(fileEntry(key))) };
}

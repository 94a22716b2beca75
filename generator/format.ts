import { createHash } from 'node:crypto';
import { format, version } from 'prettier';
import { type Files, readText, writeText } from './files.ts';

const OPTIONS = { parser: 'babel-ts', singleQuote: true, printWidth: 100 };
const CACHE = 'node_modules/.cache/makhbar';

/** Formatting is most of the generator's work, so each result is kept under its input's digest. */
export async function formatted(root: string, files: Files): Promise<Files> {
  const result: Files = {};
  for (const [path, text] of Object.entries(files)) {
    const kept = `${CACHE}/${createHash('sha256')
      .update(version + JSON.stringify(OPTIONS) + text)
      .digest('hex')}`;
    const known = readText(root, kept);
    result[path] = known || (await format(text, OPTIONS));
    if (!known) writeText(root, kept, result[path]);
  }
  return result;
}

// The examples of the manual. Run on a page, it writes that page's files into the current folder.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A page's fenced blocks. `path` is set when the fence names a file: ```ts title="a/b.ts". */
export function examplesOf(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: title="(.+)")?\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, path, code]) => ({ language, path, code }));
}

export function writeExamples(page, root) {
  for (const { path, code } of examplesOf(page).filter((example) => example.path)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeExamples(process.argv[2], '.');

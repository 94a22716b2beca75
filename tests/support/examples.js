// The examples of the manual. Run on a page, it writes that page's files into the current folder.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BLOCK = /^(?:`([\w./-]+)`:\n\n)?```(\w+)\n([^]*?)^```$/gm;

/** A page's fenced blocks. `path` is set when the paragraph before one is a file's name. */
export function examplesOf(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(BLOCK);
  return [...blocks].map(([, path, language, code]) => ({ language, path, code }));
}

/**
 * The text of each file that these pages show, by its path. The JSON blocks of one file are
 * merged. A `diff` block gives its file as it is before the change, or after it if `changed`.
 */
export function filesOf(pages, { changed = false } = {}) {
  const files = new Map();
  for (const { language, path, code } of [pages].flat().flatMap(examplesOf)) {
    if (!path) continue;
    if (language === 'diff') files.set(path, sideOf(code, changed));
    else if (!files.has(path)) files.set(path, code);
    else
      files.set(
        path,
        JSON.stringify(merge(JSON.parse(files.get(path)), JSON.parse(code)), null, 2),
      );
  }
  return files;
}

export function writeExamples(pages, root, options) {
  for (const [path, code] of filesOf(pages, options)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
}

function sideOf(diff, changed) {
  return diff.replace(changed ? /^-.*\n/gm : /^\+.*\n/gm, '').replace(/^./gm, '');
}

function merge(base, added) {
  if (Array.isArray(base)) return [...base, ...added];
  if (typeof base !== 'object') return added;
  const joined = Object.entries(added).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(joined) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeExamples(process.argv[2], '.');

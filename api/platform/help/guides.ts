import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Context, defineExtensionPoint } from 'makhbar/api';
import type { Language } from 'makhbar/model';

export interface Guide {
  /** Holds `<language>/<page>.md`, and the pictures in `<language>/images`. */
  folder: URL;
  /** By file name, without `.md`. A page replaces an earlier one of the same name. */
  pages: Record<string, GuidePage>;
}

export interface GuidePage {
  /** The codes of the roles whose help button may lead here; every role's by default. */
  roles?: string[];
  /**
   * The screens that open the page at its top. A path covers those below it, `*` stands for one
   * segment, and `?tab=key` narrows it to a record's tab.
   */
  screens?: string[];
  /** The screens that open a section, by the section's id. */
  sections?: Record<string, string[]>;
}

export interface DeclaredPage extends GuidePage {
  name: string;
  folder: URL;
}

export interface WrittenPage {
  name: string;
  language: Language;
  markdown: string;
}

export const guides = defineExtensionPoint<Guide>();

/** Where a page that lacks the reader's language is looked for. */
const FALLBACKS: Language[] = ['fr', 'en', 'ar'];

export function declaredPages(ctx: Context): DeclaredPage[] {
  const all = guides
    .answers(ctx)
    .flatMap(({ folder, pages }) =>
      Object.entries(pages).map(([name, page]) => ({ ...page, name, folder })),
    );
  return all.filter((page) => page === all.findLast(({ name }) => name === page.name));
}

export async function readPage(
  { folder, name }: DeclaredPage,
  wanted: Language,
): Promise<WrittenPage | undefined> {
  const found = findFile([folder], wanted, `${name}.md`);
  return found && { name, language: found.language, markdown: await readFile(found.path, 'utf8') };
}

/** `name` must be a plain file name. */
export async function readPicture(ctx: Context, name: string): Promise<Buffer | undefined> {
  const folders = guides.answers(ctx).map(({ folder }) => folder);
  const found = findFile(folders.toReversed(), ctx.language, `images/${name}`);
  return found && readFile(found.path);
}

function findFile(
  folders: URL[],
  wanted: Language,
  file: string,
): { language: Language; path: string } | undefined {
  return folders
    .flatMap((folder) =>
      [wanted, ...FALLBACKS].map((language) => ({
        language,
        path: join(fileURLToPath(folder), language, file),
      })),
    )
    .find(({ path }) => existsSync(path));
}

import type { Readable } from 'node:stream';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { AppError } from '../errors.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, cellTooLarge, texts, unpackedTooLarge } from './texts.ts';

const MAX_PARTS = 5000;
const MAX_DEPTH = 100;

/** Tag names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The XML files inside a workbook. A part that is absent reads as empty. */
export interface WorkbookParts {
  sizeOf(path: string): number;
  text(path: string): AsyncIterable<string>;
  /** Pauses after each chunk, for the caller to take what the visitor has gathered. */
  stream(path: string, visitor: XmlVisitor): AsyncIterable<void>;
  visit(path: string, visitor: XmlVisitor): Promise<void>;
}

export async function openParts(bytes: Buffer): Promise<WorkbookParts> {
  const { zip, entries } = await listEntries(bytes).catch(refuseDamaged);
  // yauzl holds each part to the size that it declares.
  const unpacked = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  const { unpackedBytes, expansion, smallWorkbookBytes } = TABLE_LIMITS;
  const limit = Math.min(unpackedBytes, Math.max(smallWorkbookBytes, bytes.length * expansion));
  if (unpacked > limit) throw unpackedTooLarge(limit);

  async function* text(path: string): AsyncIterable<string> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    const decoder = new TextDecoder();
    try {
      for await (const chunk of await openEntry(zip, entry))
        yield decoder.decode(chunk, { stream: true });
    } catch (error) {
      refuseDamaged(error);
    }
  }

  async function* stream(path: string, visitor: XmlVisitor): AsyncIterable<void> {
    if (!entries.has(path.toLowerCase())) return;
    const parser = parserFor(visitor);
    try {
      for await (const chunk of text(path)) yield parser.write(chunk);
      parser.close();
    } catch (error) {
      refuseDamaged(error);
    }
  }

  return {
    sizeOf: (path) => entries.get(path.toLowerCase())?.uncompressedSize ?? 0,
    text,
    stream,
    async visit(path, visitor) {
      const chunks = stream(path, visitor)[Symbol.asyncIterator]();
      while (!(await chunks.next()).done);
    },
  };
}

/** The parser holds each open tag, and all that it has read since the last one: both are bounded. */
function parserFor(visitor: XmlVisitor): { write(chunk: string): void; close(): void } {
  const parser = new SaxesParser({ position: false });
  let [depth, held] = [0, 0];
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) throw badFile(texts.damaged);
    held = 0;
    visitor.open?.(localName(tag.name), tag.attributes as Record<string, string>);
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));
  parser.on('closetag', (tag) => {
    depth--;
    visitor.close?.(localName(tag.name));
  });
  return {
    write(chunk) {
      if (held > TABLE_LIMITS.rowBytes) throw cellTooLarge();
      held += chunk.length;
      parser.write(chunk);
    },
    close: () => void parser.close(),
  };
}

function listEntries(bytes: Buffer): Promise<{ zip: ZipFile; entries: Map<string, Entry> }> {
  return new Promise((resolve, reject) =>
    yauzl.fromBuffer(bytes, { lazyEntries: true }, (error, zip) => {
      if (error || zip.entryCount > MAX_PARTS) return reject(error);
      const entries = new Map<string, Entry>();
      zip.on('error', reject).on('end', () => resolve({ zip, entries }));
      zip.on('entry', (entry: Entry) => {
        entries.set(entry.fileName.toLowerCase(), entry);
        zip.readEntry();
      });
      zip.readEntry();
    }),
  );
}

function openEntry(zip: ZipFile, entry: Entry): Promise<Readable> {
  return new Promise((resolve, reject) =>
    zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
  );
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function refuseDamaged(error: unknown): never {
  throw error instanceof AppError ? error : badFile(texts.damaged);
}

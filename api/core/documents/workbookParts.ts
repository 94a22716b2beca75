import type { Readable } from 'node:stream';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { AppError } from '../errors.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, fileTooLarge, texts } from './texts.ts';

const MAX_PARTS = 5000;

/** Tag names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The XML files inside a workbook. A part that is absent reads as empty. */
export interface WorkbookParts {
  sizeOf(path: string): number;
  /** Pauses after each chunk, for the caller to take what the visitor has gathered. */
  stream(path: string, visitor: XmlVisitor): AsyncIterable<void>;
  visit(path: string, visitor: XmlVisitor): Promise<void>;
}

export async function openParts(bytes: Buffer): Promise<WorkbookParts> {
  const { zip, entries } = await listEntries(bytes).catch(refuseDamaged);
  // yauzl holds each part to the size that it declares.
  const unpacked = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (unpacked > TABLE_LIMITS.unpackedBytes)
    throw fileTooLarge(texts.unpackedTooLarge, { limit: TABLE_LIMITS.unpackedBytes / 2 ** 20 });

  async function* stream(path: string, visitor: XmlVisitor): AsyncIterable<void> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    const parser = new SaxesParser({ position: false });
    parser.on('opentag', (tag) =>
      visitor.open?.(localName(tag.name), tag.attributes as Record<string, string>),
    );
    parser.on('text', (text) => visitor.text?.(text));
    parser.on('cdata', (text) => visitor.text?.(text));
    parser.on('closetag', (tag) => visitor.close?.(localName(tag.name)));
    const decoder = new TextDecoder();
    try {
      for await (const chunk of await openEntry(zip, entry)) {
        parser.write(decoder.decode(chunk, { stream: true }));
        yield;
      }
      parser.close();
    } catch (error) {
      refuseDamaged(error);
    }
  }

  return {
    sizeOf: (path) => entries.get(path.toLowerCase())?.uncompressedSize ?? 0,
    stream,
    async visit(path, visitor) {
      const chunks = stream(path, visitor)[Symbol.asyncIterator]();
      while (!(await chunks.next()).done);
    },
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

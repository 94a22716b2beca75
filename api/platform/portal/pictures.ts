// A phone writes into each photo where and when it was taken. Visitors get the picture alone.
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import type { App } from 'makhbar/api';
import pLimit from 'p-limit';
import type { PublicFile } from './files.ts';

/** A small file can declare a picture that would fill the memory. This allows 64 million pixels. */
const MAX_DECODED_BYTES = 192_000_000;
const SIDES = { portrait: 800, other: 2000 };
const CACHE_BYTES = 32 * 2 ** 20;
const UNREADABLE = Buffer.alloc(0);

/** Each holds one of the four threads that passwords and files also need. */
const oneAtATime = pLimit(1);

/** A stored file never changes, so the pictures that were last asked for are kept. */
const redrawn = new LRUCache<string, Buffer, { app: App; file: PublicFile }>({
  max: 2000,
  maxSize: CACHE_BYTES,
  sizeCalculation: (content) => content.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { app, file } }) =>
    oneAtATime(async () => {
      const stored = await buffer(await app.files.get(file.id));
      return redraw(stored, file.isPortrait ? SIDES.portrait : SIDES.other).catch(
        (err: unknown) => {
          app.log.warn({ err, file: file.id }, 'a public picture cannot be shown');
          return UNREADABLE;
        },
      );
    }),
});

/** A BMP holds no metadata, and sharp cannot read it. */
export function needsRedrawing({ type }: PublicFile): boolean {
  return ['image/jpeg', 'image/png', 'image/gif', 'image/webp', 'image/avif'].includes(type);
}

/** The picture, upright and without its metadata. One that cannot be read gives nothing. */
export async function barePicture(app: App, file: PublicFile): Promise<Buffer | undefined> {
  const content = await redrawn.fetch(`${file.id} ${file.isPortrait}`, { context: { app, file } });
  return content === UNREADABLE ? undefined : content;
}

async function redraw(stored: Buffer, side: number): Promise<Buffer> {
  // Loaded on first use, since most processes never need it.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // Cameras leave small flaws, of which the decoder only warns.
  const picture = sharp(stored, { autoOrient: true, animated: true, failOn: 'error' });
  const { width, height, channels, depth } = await picture.metadata();
  if (width * height * channels * (depth === 'uchar' ? 1 : 2) > MAX_DECODED_BYTES)
    throw new Error(`${width} by ${height} pixels is too large.`);
  return picture.resize(side, side, { fit: 'inside', withoutEnlargement: true }).toBuffer();
}

// A phone writes into each photo where and when it was taken. Visitors get the picture alone.
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import type { App } from 'makhbar/api';
import type { PublicFile } from './files.ts';

/** A file of a few kilobytes can declare a picture that would fill the memory. */
const MAX_PIXELS = 64_000_000;
const PORTRAIT = { width: 800, height: 800, fit: 'inside', withoutEnlargement: true } as const;
const CACHE_BYTES = 32 * 2 ** 20;
const UNREADABLE = Buffer.alloc(0);

/** A stored file never changes, so each is drawn again once, however many visitors ask. */
const redrawn = new LRUCache<string, Buffer, { app: App; file: PublicFile }>({
  max: 2000,
  maxSize: CACHE_BYTES,
  sizeCalculation: (content) => content.length + 1,
  ignoreFetchAbort: true,
  async fetchMethod(_key, _stale, { context: { app, file } }) {
    const stored = await buffer(await app.files.get(file.id));
    // Loaded on first use, since most processes never need it.
    const { default: sharp } = await import('sharp');
    sharp.cache(false);
    const picture = sharp(stored, {
      autoOrient: true,
      animated: true,
      limitInputPixels: MAX_PIXELS,
    });
    return (file.isPortrait ? picture.resize(PORTRAIT) : picture)
      .toBuffer()
      .catch(() => UNREADABLE);
  },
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

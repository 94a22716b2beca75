import { Readable } from 'node:stream';
import type { TSchema } from '@sinclair/typebox';
import type { Values } from 'makhbar/model';
import { inTurns } from '../turns.ts';
import { serializerOf } from './compilers.ts';
import { expand } from './schemas.ts';

const CHUNK_LENGTH = 64 * 1024;

/** The reply's JSON, with the list under `key` written a few items at a time. */
export function streamReply(schema: TSchema, key: string, reply: Values): Readable {
  const { properties } = expand(schema) as TSchema;
  const writeItem = serializerOf(properties[key].items);
  const frame = serializerOf(schema)({ ...reply, [key]: [] });
  const opening = `${JSON.stringify(key)}:[`;
  const cut = frame.indexOf(opening) + opening.length;
  async function* chunks(): AsyncIterable<string> {
    let chunk = frame.slice(0, cut);
    for await (const [at, item] of inTurns((reply[key] as unknown[]).entries())) {
      chunk += (at > 0 ? ',' : '') + writeItem(item);
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk + frame.slice(cut);
  }
  return Readable.from(chunks(), { objectMode: false });
}

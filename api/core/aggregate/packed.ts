// A column of a million numbers travels as one value, which is many times cheaper than as rows.
import { endianness } from 'node:os';
import { type Sql, sql } from '../database/sql.ts';

/** The database sends the high byte first. */
const MUST_SWAP = endianness() === 'LE';

/** An aggregate, which `unpackIds` reads. It is null for no rows. */
export function packIds(id: Sql): Sql {
  return sql`encode(string_agg(int4send(${id}), ''), 'base64')`;
}

/** An aggregate, which `unpackNumbers` reads. Those of one query keep the same order of rows. */
export function packNumbers(value: Sql): Sql {
  return sql`encode(string_agg(float8send((${value})::float8), ''), 'base64')`;
}

export function unpackIds(packed: string | null): Int32Array {
  const bytes = Buffer.from(packed ?? '', 'base64');
  if (MUST_SWAP) bytes.swap32();
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

export function unpackNumbers(packed: string | null): Float64Array {
  const bytes = Buffer.from(packed ?? '', 'base64');
  if (MUST_SWAP) bytes.swap64();
  return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
}

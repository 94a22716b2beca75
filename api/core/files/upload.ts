import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { fileTypeFromBuffer } from 'file-type';
import { ATTACHMENT_RULES, type FileValue, fill, withInnerFields } from 'makhbar/model';
import { sql } from '../database/sql.ts';
import { AppError, invalidField, unavailable } from '../errors.ts';
import { refuseMisplaced } from '../http/ignoredParameters.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';
import { withSpool } from './spool.ts';

export interface Upload {
  name: string;
  content: Buffer;
}

/** What the content must look like for each extension, where the two names differ. */
const SIGNATURES: Record<string, string> = { jpeg: 'jpg', doc: 'cfb', xls: 'cfb' };
const OFFICE_TYPES: Record<string, string> = {
  doc: 'application/msword',
  xls: 'application/vnd.ms-excel',
};
const MAX_NAME = 200;
const MAX_PARTS = { files: 20, fields: 100 };
/** Room for the boundaries and small fields that travel with a file. */
const ENVELOPE_BYTES = 2 ** 20;
/** A body can be read only once, and a request that lost a deadlock is answered again. */
const received = new WeakMap<FastifyRequest, Upload>();

/** The request's first multipart file, whole. Anything less is refused. */
export async function receiveFile(request: FastifyRequest, maxBytes: number): Promise<Upload> {
  const upload = received.get(request) ?? (await readUpload(request, maxBytes));
  received.set(request, upload);
  await request.onUpload?.(upload);
  return upload;
}

async function readUpload(request: FastifyRequest, maxBytes: number): Promise<Upload> {
  if (!request.isMultipart()) throw invalidField('file', texts.noFile);
  if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES)
    throw tooLarge(maxBytes);
  let upload: Upload | undefined;
  try {
    await withSpool(async (spool) => {
      // Every part is read, since a misplaced parameter may come after the file.
      for await (const part of request.parts({ limits: { ...MAX_PARTS, fileSize: maxBytes } })) {
        if (part.type === 'field') refuseMisplaced(request, part.fieldname);
        else if (upload) part.file.resume();
        else {
          const content = await spool(part.file);
          if (part.file.truncated) throw tooLarge(maxBytes);
          if (content.length === 0) break;
          const name = part.filename.replace(/\p{Cc}/gu, '').slice(-MAX_NAME);
          upload = { name: name.toWellFormed(), content };
        }
      }
    });
    if (!upload) throw invalidField('file', texts.noFile);
    return upload;
  } catch (error) {
    // Browsers read no reply until they have sent the rest.
    request.raw.unpipe().resume();
    if (error instanceof AppError) throw error;
    // A fault in a later part does not concern the file.
    if (upload) return upload;
    const { statusCode, syscall } = error as { statusCode?: number; syscall?: string };
    if (syscall) throw unavailable(error);
    throw statusCode === 413 ? tooLarge(maxBytes) : invalidField('file', texts.malformed);
  }
}

function tooLarge(maxBytes: number): AppError {
  const problem = fill(texts.fileSize, { limit: maxBytes / 2 ** 20 });
  return new AppError(413, 'too_large', problem, { file: problem });
}

/** Stores a user's file once its content agrees with its name. */
export async function acceptUpload(ctx: Context, { name, content }: Upload): Promise<FileValue> {
  const fields = ctx.app.registry.entities.flatMap((entity) => withInnerFields(entity.fields));
  const extensions = [...new Set(fields.flatMap(({ file = ATTACHMENT_RULES }) => file.extensions))];
  const extension = extensionOf(name);
  if (!extensions.includes(extension))
    throw invalidField('file', texts.fileKind, { extensions: extensions.join(', ') });
  const found = await fileTypeFromBuffer(content).catch(() => undefined);
  if (found?.ext !== (SIGNATURES[extension] ?? extension))
    throw invalidField('file', texts.fileContent, { extension });
  return storeFile(ctx, { name, content }, OFFICE_TYPES[extension] ?? found.mime);
}

/** Stores a file as it is. Unless a record takes it, it is swept away after two days. */
export async function storeFile(
  { app, db, user, system }: Context,
  { name, content }: Upload,
  type: string,
): Promise<FileValue> {
  const id = randomUUID();
  await app.files.put(id, content);
  await db.rows(sql`
    insert into stored_file (key, name, type, size, user_id)
    values (${id}, ${name}, ${type}, ${content.length}, ${system ? null : user.id})`);
  return { id, name, type, size: content.length };
}

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { fileTypeFromBuffer } from 'file-type';
import { ATTACHMENT_RULES, type FileValue } from 'makhbar/model';
import { sql } from '../database/sql.ts';
import { AppError, invalidField } from '../errors.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';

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

/** The request's multipart `file`. */
export async function receiveFile(request: FastifyRequest, maxBytes: number): Promise<Upload> {
  try {
    const part = request.isMultipart()
      ? await request.file({ limits: { fileSize: maxBytes } })
      : undefined;
    const content = await part?.toBuffer();
    if (part && content?.length)
      return {
        name: part.filename
          .replace(/\p{Cc}/gu, '')
          .slice(-MAX_NAME)
          .toWellFormed(),
        content,
      };
  } catch (error) {
    if ((error as { statusCode?: number }).statusCode !== 413)
      throw invalidField('file', texts.malformed);
    const { problems, label } = invalidField('file', texts.fileSize, { limit: maxBytes / 2 ** 20 });
    throw new AppError(413, 'too_large', problems?.file ?? label, problems);
  }
  throw invalidField('file', texts.noFile);
}

/** Stores a user's file once its content agrees with its name. */
export async function acceptUpload(ctx: Context, { name, content }: Upload): Promise<FileValue> {
  const fields = ctx.app.registry.entities.flatMap((entity) => entity.fields);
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

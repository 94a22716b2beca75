import { Type } from '@sinclair/typebox';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { notFound } from '../errors.ts';
import { defineRoute } from '../http/route.ts';
import { BinarySchema, FileSchema } from '../http/schemas.ts';
import { LIMITS } from '../limits.ts';
import { findReadableFile } from './access.ts';
import { acceptUpload, receiveFile } from './upload.ts';

export const fileRoutes = [
  defineRoute({
    method: 'POST',
    url: '/files',
    operationId: 'uploadFile',
    summary: 'Upload a file, to put in a file field',
    tag: 'files',
    access: 'signed-in',
    upload: true,
    status: 201,
    response: FileSchema,
    handler: async ({ ctx, request }) =>
      acceptUpload(ctx, await receiveFile(request, LIMITS.uploadBytes)),
  }),
  defineRoute({
    method: 'GET',
    url: '/files/:id',
    operationId: 'downloadFile',
    summary: 'Download a file of a record that you may read',
    tag: 'files',
    access: 'signed-in',
    params: Type.Object({ id: Type.String({ maxLength: 36 }) }),
    produces: ['*/*'],
    response: BinarySchema,
    async handler({ ctx, params, reply }) {
      const file = await findReadableFile(ctx, params.id);
      if (!file) throw notFound();
      const content = await ctx.app.files.get(file.id);
      offerDownload(reply, file.name, file.type);
      return content;
    },
  }),
];

/** Sets the headers of a download. Only images are shown in place. */
export function offerDownload(reply: FastifyReply, name: string, type: string): void {
  const disposition = contentDisposition(name, {
    type: type.startsWith('image/') ? 'inline' : 'attachment',
  });
  reply.type(type).header('content-disposition', disposition);
}

import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Label, fill } from 'makhbar/model';
import pg from 'pg';
import { AppError, notFound, refused } from '../errors.ts';
import { texts } from '../texts.ts';
import { languageOf } from './authenticate.ts';

export interface ErrorBody {
  code: string;
  message: string;
  errors?: Record<string, string>;
}

const CONNECTION_LOST =
  /ECONNREFUSED|ECONNRESET|EPIPE|Connection terminated|timeout exceeded|not queryable/;

export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = describeError(error, request);
  if (status === 503) reply.header('retry-after', 2);
  reply
    .removeHeader('content-disposition')
    .code(status)
    .type('application/json')
    .send(JSON.stringify(body));
}

/** Any error as the caller may see it. Unexpected ones are logged, and say only their request's id. */
export function describeError(
  error: unknown,
  request: FastifyRequest,
): { status: number; body: ErrorBody } {
  const known = explain(error);
  if (!known) request.log.error({ err: error }, 'request failed');
  const { status, code, label, problems } =
    known ?? new AppError(500, 'internal', fill(texts.internal, { request: request.id }));
  const say = (text: Label): string => text[languageOf(request)] ?? text.fr;
  const errors =
    problems &&
    Object.fromEntries(Object.entries(problems).map(([field, problem]) => [field, say(problem)]));
  return { status, body: { code, message: say(label), errors } };
}

function explain(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error;
  if (error instanceof pg.DatabaseError) return explainDatabase(error.code ?? '');
  const { statusCode = 500, message = '' } = error as { statusCode?: number; message?: string };
  if (statusCode === 404) return notFound();
  if (statusCode === 413) return new AppError(413, 'too_large', fill(texts.tooLarge));
  if (statusCode === 415) return new AppError(415, 'media_type', fill(texts.mediaType));
  if (statusCode < 500) return new AppError(400, 'malformed', fill(texts.malformed));
  return CONNECTION_LOST.test(message) ? unavailable() : undefined;
}

function explainDatabase(code: string): AppError | undefined {
  if (code === '23505') return refused('duplicate', texts.duplicate);
  if (code === '23P01') return refused('overlap', texts.overlap);
  if (code === '23503') return refused('missing_reference', texts.missingTarget);
  if (code.startsWith('40')) return refused('busy', texts.busy);
  if (code.startsWith('22') || code === '54000')
    return new AppError(400, 'malformed', fill(texts.malformed));
  return /^(08|53|57)/.test(code) ? unavailable() : undefined;
}

function unavailable(): AppError {
  return new AppError(503, 'unavailable', fill(texts.unavailable));
}

import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type Label, fieldLabel, fill, findField, inLanguage } from 'makhbar/model';
import pg from 'pg';
import { AppError, notFound, refused, unavailable } from '../errors.ts';
import { texts } from '../texts.ts';
import { languageOf } from './authenticate.ts';

export interface ErrorBody {
  code: string;
  message: string;
  errors?: Record<string, string>;
  labels?: Record<string, string>;
  operation?: number;
}

/** One of a request's several operations has failed. The reply is its own, with its place. */
export class FailedOperation extends Error {
  constructor(
    readonly index: number,
    cause: unknown,
  ) {
    super(`Operation ${index} failed.`, { cause });
  }
}

const LOCK_TIME_OUT = '55P03';
const CANCELLED = '57014';
const CONNECTION_LOST =
  /ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|Connection terminated|timeout exceeded|not queryable/;

export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = describeError(error, request);
  if (status === 503) reply.header('retry-after', 2);
  reply
    .removeHeader('content-disposition')
    .code(status)
    .type('application/json')
    .send(JSON.stringify(body));
}

/** Any error as the caller may see it. A cause that the reply does not give goes to the log. */
export function describeError(
  error: unknown,
  request: FastifyRequest,
): { status: number; body: ErrorBody } {
  if (error instanceof FailedOperation) {
    const { status, body } = describeError(error.cause, request);
    return { status, body: { ...body, operation: error.index } };
  }
  const known = explain(error);
  const cause = known ? known.cause : error;
  if (cause)
    request.log[(known?.status ?? 500) < 500 ? 'warn' : 'error']({ err: cause }, 'request failed');
  const { status, code, label, problems, entity, unlabelled } =
    known ?? new AppError(500, 'internal', fill(texts.internal, { request: request.id }));
  const say = (text: Label): string => inLanguage(text, languageOf(request));
  const errors =
    problems &&
    Object.fromEntries(Object.entries(problems).map(([field, problem]) => [field, say(problem)]));
  const named = Object.keys(problems ?? {}).flatMap((path) => {
    const field = entity && findField(entity, path.replace(/\..*/, ''));
    return field && !unlabelled.includes(path) ? [[path, say(fieldLabel(field))]] : [];
  });
  const labels = named.length > 0 ? Object.fromEntries(named) : undefined;
  return { status, body: { code, message: say(label), errors, labels } };
}

function explain(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error;
  if (error instanceof pg.DatabaseError) return explainDatabase(error);
  const { statusCode = 500, code, message } = error as Partial<FastifyError>;
  if (statusCode === 404) return notFound();
  if (statusCode === 413) return new AppError(413, 'too_large', fill(texts.tooLarge));
  if (statusCode === 415) return new AppError(415, 'media_type', fill(texts.mediaType));
  if (code === 'FST_ERR_CTP_INVALID_JSON_BODY')
    return new AppError(400, 'malformed', fill(texts.notJson));
  if (statusCode < 500) return new AppError(400, 'malformed', fill(texts.malformed));
  return CONNECTION_LOST.test(`${code} ${message}`) ? unavailable(error) : undefined;
}

function explainDatabase(error: pg.DatabaseError): AppError | undefined {
  const { code = '', routine } = error;
  if (code === '23505') return refused('duplicate', texts.duplicate);
  if (code === '23P01') return refused('overlap', texts.overlap);
  if (code === '23503') return refused('missing_reference', texts.missingTarget);
  if (code.startsWith('40')) return Object.assign(refused('busy', texts.busy), { cause: error });
  if (code === LOCK_TIME_OUT) return Object.assign(refused('busy', texts.busy), { cause: error });
  if (code === CANCELLED)
    return Object.assign(new AppError(503, 'too_slow', fill(texts.tooSlow)), { cause: error });
  if (isUnfitValue(error)) {
    // PostgreSQL's own message quotes the value, which has no place in the log.
    const cause = new Error(`PostgreSQL refused a value: ${code} in ${routine}`);
    return Object.assign(new AppError(400, 'malformed', fill(texts.malformed)), { cause });
  }
  return /^(08|53|57|58)/.test(code) ? unavailable(error) : undefined;
}

/**
 * A value that PostgreSQL could not read as a statement's parameter, or fit in an index. Any other
 * data error, such as a division by zero, arose in the server's own SQL.
 */
function isUnfitValue({ code = '', where = '' }: pg.DatabaseError): boolean {
  return code === '54000' || (code.startsWith('22') && /\$\d+( = .*)?$/s.test(where));
}

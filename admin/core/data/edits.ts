// An edit whose reply was lost may have been saved. It is sent again before the next one, which
// would otherwise take it for someone else's work, and keep a row that both of them add twice.
import type { AnyRecord, Values } from 'makhbar/model';
import { HttpError } from 'react-admin';
import { callJson } from './api.ts';
import { detailsOf } from './http.ts';
import { KEY_HEADER, newWriteKey } from './writeKeys.ts';

export interface SentEdit {
  body: Values;
  key: string;
}

/** Remembers an edit until the server has answered it. */
type Keep = (unanswered?: SentEdit) => void;

export function sendEdit(path: string, body: Values, keep: Keep): Promise<AnyRecord> {
  return put(path, { body, key: newWriteKey() }, keep);
}

/** The record as that edit left it, or nothing if it was refused. */
export async function resendEdit(
  path: string,
  edit: SentEdit,
  keep: Keep,
): Promise<AnyRecord | undefined> {
  try {
    return await put(path, edit, keep);
  } catch (error) {
    if (isAnswer(error)) return undefined;
    throw error;
  }
}

async function put(path: string, edit: SentEdit, keep: Keep): Promise<AnyRecord> {
  keep(edit);
  try {
    const saved = await callJson<AnyRecord>('PUT', path, edit.body, { [KEY_HEADER]: edit.key });
    keep();
    return saved;
  } catch (error) {
    if (isAnswer(error)) keep();
    throw error;
  }
}

/**
 * Above 500, it may be a gateway that gave up while the server went on. But `too_slow` is the
 * server's own word: sent again, that edit would fail in the same way and hold up its correction.
 */
function isAnswer(error: unknown): boolean {
  if (detailsOf(error).code === 'too_slow') return true;
  return error instanceof HttpError && error.status > 0 && error.status <= 500;
}

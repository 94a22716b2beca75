import { AppError } from 'makhbar/api';
import { fill } from 'makhbar/model';
import { texts } from '../texts.ts';

const STATUSES = {
  disabled: 409,
  no_key: 409,
  no_identifier: 409,
  not_found: 404,
  locked: 409,
  key_refused: 502,
  quota: 503,
  unreachable: 502,
  bad_reply: 502,
};

/** The values of the `lookup_failure` enumeration. */
export type FailureReason = keyof typeof STATUSES;

/** Why an outside service gave nothing. It never carries the address called, which may hold a key. */
export class LookupFailure extends AppError {
  constructor(
    readonly reason: FailureReason,
    service: string,
  ) {
    super(STATUSES[reason], `lookup_${reason}`, fill(texts[reason], { service }));
  }
}

/** For `.catch()`: a failed look-up becomes a value, and any other error stays one. */
export function asFailure(error: unknown): LookupFailure {
  if (error instanceof LookupFailure) return error;
  throw error;
}

export type FailureCode =
  | 'no_key'
  | 'wrong_key'
  | 'no_credit'
  | 'unknown_model'
  | 'private_address'
  | 'refused'
  | 'invalid_output'
  | 'rate_limited'
  | 'unavailable'
  | 'unreachable'
  | 'timeout'
  | 'cut'
  | 'stopped';

const PASSING: FailureCode[] = ['rate_limited', 'unavailable', 'unreachable', 'timeout', 'cut'];

/** Why a model call failed, in words for the person who can mend it. It never holds a key. */
export class ModelFailure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }

  /** Whether the same call may work later, with nothing changed. */
  get retryable(): boolean {
    return PASSING.includes(this.code);
  }
}

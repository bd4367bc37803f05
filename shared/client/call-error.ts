import type { Failure } from '../api/core/request';

export class CallError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** No answer came, or one that does not say what was stored. */
export const mayHaveSucceeded = (error: unknown): boolean =>
  error instanceof CallError && (error.failure.status === 0 || error.failure.status >= 500);

export const failedWith = (error: unknown, cause: number | string): boolean =>
  error instanceof CallError && [error.failure.status, error.failure.code].includes(cause);

import type * as v from 'valibot';
import { ERRORS, type ErrorCode } from '@shared/api/core/errors';
import { validate, type FieldError } from '@shared/api/core/validate';

type Status = 401 | 403 | 404 | 409 | 413 | 429 | 502 | 503 | 507;

/** A request refused for a reason that the user can read. Throwing it rolls the transaction back. */
export class Refusal extends Error {
  readonly status: Status;
  readonly code: string;

  constructor(status: Status, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** A refused deletion. Its message is the specification's, so what refers to the record travels beside it. */
export class StillReferenced extends Refusal {
  readonly referrers: string;

  constructor(referrers: string) {
    super(409, 'ER_ROW_IS_REFERENCED_2', ERRORS.ER_ROW_IS_REFERENCED_2);
    this.referrers = referrers;
  }
}

export class InvalidInput extends Error {
  readonly errors: FieldError[];

  constructor(errors: FieldError[]) {
    super(errors.map(({ message }) => message).join('\n'));
    this.errors = errors;
  }
}

export const refusal = (status: Status, code: ErrorCode, message: string = ERRORS[code]): Refusal =>
  new Refusal(status, code, message);

export const forbidden = (): Refusal => refusal(403, 'FORBIDDEN');

export const conflict = (message: string, code = 'CONFLICT'): Refusal => new Refusal(409, code, message);

export const invalid = (field: string, message: string, validation = 'check'): InvalidInput =>
  new InvalidInput([{ field, message, validation }]);

/** The row, or a 404. */
export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw refusal(404, 'NOT_FOUND');
  return row;
}

/** The valid value, or a 400 with every fault. */
export function parseOrRefuse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = validate(schema, input);
  if (!result.ok) throw new InvalidInput(result.errors);
  return result.value;
}

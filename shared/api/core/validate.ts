import * as v from 'valibot';

export interface FieldError {
  field: string;
  message: string;
  /** The rule that failed, for programs. */
  validation: string;
}

export type Validated<T> = { ok: true; value: T } | { ok: false; errors: FieldError[] };

/** Every field's first fault, in Portuguese. The server and the forms both call this. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Validated<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, input, { message: 'Valor inválido' });
  if (result.success) return { ok: true, value: result.output };
  const errors = result.issues.map((issue) => ({
    field: v.getDotPath(issue) ?? '',
    message: issue.message,
    validation:
      issue.input === undefined || issue.input === null || issue.input === '' ? 'required' : issue.type,
  }));
  const isFirstOfItsField = ({ field }: FieldError, index: number): boolean =>
    errors.findIndex((other) => other.field === field) === index;
  return { ok: false, errors: errors.filter(isFirstOfItsField) };
}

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
  const errors = new Map<string, FieldError>();
  for (const issue of result.issues) {
    const field = v.getDotPath(issue) ?? '';
    const isBlank = issue.input === undefined || issue.input === null || issue.input === '';
    if (!errors.has(field))
      errors.set(field, { field, message: issue.message, validation: isBlank ? 'required' : issue.type });
  }
  return { ok: false, errors: [...errors.values()] };
}

import type { FieldError } from '@shared/api/core/validate';
import { fieldsOf, type ImportKind } from '@shared/domain/import-fields';

/** A form's faults as one reason, each under its column's name. */
export const reasonOf = (kind: ImportKind, errors: FieldError[]): string =>
  errors
    .map(({ field, message }) =>
      [fieldsOf(kind).find((entry) => entry.field === field)?.label, message].filter(Boolean).join(': '),
    )
    .join('; ');

import type { FieldProps } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import type { ReactNode } from 'react';

/** Takes a code of either kind, so the keyboard is not the numeric one. */
export function CodeField(field: FieldProps<string>): ReactNode {
  return (
    <TextField
      label="Código"
      description="Os 6 dígitos do aplicativo autenticador. Sem o celular, use um código de recuperação."
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...field}
    />
  );
}

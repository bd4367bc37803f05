import {
  Checkbox,
  PasswordInput,
  Textarea,
  TextInput,
  type PasswordInputProps,
  type TextareaProps,
  type TextInputProps,
} from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldProps } from '../form/use-form';

/** A Mantine input's props, with a form field's value and events in place of its own. */
export type Bound<Props, Value> = Omit<Props, keyof FieldProps<Value> | 'defaultValue'> & FieldProps<Value>;

export function TextField({ value, onChange, ...props }: Bound<TextInputProps, string>): ReactNode {
  return (
    <TextInput
      autoComplete="off"
      {...props}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function LongTextField({ value, onChange, ...props }: Bound<TextareaProps, string>): ReactNode {
  return (
    <Textarea
      autosize
      spellCheck
      minRows={3}
      maxRows={12}
      {...props}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
      }}
    />
  );
}

export function PasswordField({ value, onChange, ...props }: Bound<PasswordInputProps, string>): ReactNode {
  return (
    <PasswordInput
      visibilityToggleButtonProps={{ 'aria-label': 'Mostrar ou ocultar' }}
      {...props}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function CheckField({
  value,
  onChange,
  ...props
}: FieldProps<boolean> & { label: string; description?: string }): ReactNode {
  return (
    <Checkbox {...props} checked={Boolean(value)} onChange={(event) => onChange(event.target.checked)} />
  );
}

import type { FieldProps } from '@renderer/ui/form/use-form';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { toSeconds } from '@shared/api/work/contracts';
import { HOUR } from '@shared/domain/time';
import type { ReactNode } from 'react';

/** A quota is typed as a duration, and sent as decimal hours. */
export function HoursField({
  value,
  onChange,
  ...field
}: FieldProps<number> & { label?: string }): ReactNode {
  return (
    <DurationField
      label="Quantidade Horas"
      doubted=","
      {...field}
      value={typeof value === 'number' ? toSeconds(value) : null}
      onChange={(seconds) => onChange(seconds === null ? null : seconds / HOUR)}
    />
  );
}

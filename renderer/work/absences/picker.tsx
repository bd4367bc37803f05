import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { absenceKind } from '@shared/api/work/absences';
import { ABSENCE_KINDS, type AbsenceKind } from '@shared/domain/work-policy';
import type { ReactNode } from 'react';

const OPTIONS: Option<AbsenceKind>[] = absenceKind.options.map((value) => ({
  value,
  label: ABSENCE_KINDS[value],
  detail: value === 'compensation' ? 'Sai do banco de horas' : null,
}));

export function AbsenceKindPicker(props: PickerProps<AbsenceKind>): ReactNode {
  return <Picker label="Tipo" options={OPTIONS} {...props} />;
}

import { FieldRow } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { LongTextField } from '@renderer/ui/inputs/text';
import { absenceForm, absences, type Absence } from '@shared/api/work/absences';
import type { Day } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { UserPicker } from '../../people/users/picker';
import { announceAndClose, CalendarModal } from '../policies/editing';
import { AbsenceKindPicker } from './picker';

export function AbsenceForm({
  absence,
  onClose,
}: {
  absence: Partial<Absence>;
  onClose: () => void;
}): ReactNode {
  const { id, user_id, kind, starts_on, ends_on, seconds, notes } = absence;
  const form = useForm({
    schema: absenceForm,
    record: absence,
    initial: { user_id, kind, starts_on, ends_on, seconds, notes },
    submit: (body, { save, record }) => save(absences, body, { record }),
    onSaved: announceAndClose('Ausência salva', onClose),
  });
  /** The last day follows the first until it is given its own, so that one day is typed once. */
  function moveStart(day: Day | null): void {
    const { starts_on: first, ends_on: last } = form.values;
    form.set({ starts_on: day, ...((!last || last === first) && { ends_on: day }) });
  }
  return (
    <CalendarModal form={form} title={id ? 'Editar ausência' : 'Nova ausência'} width={560} onClose={onClose}>
      <FieldRow>
        <UserPicker {...form.field('user_id')} />
        <AbsenceKindPicker {...form.field('kind')} />
      </FieldRow>
      <FieldRow>
        <DateField label="Primeiro dia" {...form.field('starts_on')} onChange={moveStart} />
        <DateField label="Último dia" {...form.field('ends_on')} />
        <DurationField label="Horas por dia" placeholder="Dia inteiro" {...form.field('seconds')} />
      </FieldRow>
      <LongTextField label="Observações" placeholder="Opcional" {...form.field('notes')} />
    </CalendarModal>
  );
}

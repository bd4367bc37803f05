import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { holidayForm, holidays, type CompanyHoliday } from '@shared/api/work/holidays';
import type { ReactNode } from 'react';
import { announceAndClose, CalendarModal } from '../policies/editing';

export function HolidayForm({
  holiday,
  onClose,
}: {
  holiday: Partial<CompanyHoliday>;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: holidayForm,
    record: holiday,
    initial: { name: holiday.name, day: holiday.day, yearly: Boolean(holiday.yearly) },
    submit: (body, { save, record }) => save(holidays, body, { record }),
    onSaved: announceAndClose('Feriado salvo', onClose),
  });
  return (
    <CalendarModal form={form} title={holiday.id ? 'Editar feriado' : 'Novo feriado'} onClose={onClose}>
      <TextField label="Nome" {...form.field('name')} />
      <DateField label="Data" {...form.field('day')} />
      <CheckField label="Repete todo ano, a partir desta data" {...form.field('yearly')} />
    </CalendarModal>
  );
}

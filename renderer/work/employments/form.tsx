import { Button, Group, Stack } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { IconButton } from '@renderer/ui/links';
import { employmentForm, employments, type Employment } from '@shared/api/work/employments';
import type { Schedule } from '@shared/domain/work-policy';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { announceAndClose, CalendarModal } from '../policies/editing';
import { WeekdayFields } from '../policies/weekday-fields';

type Draft = Schedule & { starts_on: string };

export function EmploymentForm({
  employment,
  onClose,
}: {
  employment: Employment;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: employmentForm,
    initial: {
      ...employment,
      has_bank: Boolean(employment.has_bank),
      schedules: employment.schedules as Draft[],
    },
    record: employment,
    submit: (body, { save, record }) => save(employments, body, { record }),
    onSaved: announceAndClose('Vínculo salvo', onClose),
  });
  const schedules = form.values.schedules ?? [];
  const splice = (position: number, ...rows: Draft[]): void =>
    form.set({ schedules: schedules.toSpliced(position, 1, ...rows) });
  return (
    <CalendarModal form={form} title={`Vínculo de ${employment.name}`} width={640} onClose={onClose}>
      <FieldRow>
        <DateField label="Admissão" {...form.field('hired_on')} />
        <DateField label="Desligamento" {...form.field('left_on')} />
        {employment.payroll_code !== undefined && (
          <TextField label="Matrícula na folha" {...form.field('payroll_code')} />
        )}
      </FieldRow>
      <CheckField
        label="Tem banco de horas (sem ele, todo excesso é hora extra)"
        {...form.field('has_bank')}
      />
      <DateField
        label="Início do banco"
        description="O excesso anterior a esta data é hora extra. Em branco, todos os dias contam para o banco."
        disabled={!form.values.has_bank}
        {...form.field('bank_starts_on')}
      />
      <FieldGroup title="Jornada própria">
        {schedules.map((row, position) => (
          <Stack key={position} gap="xs">
            <Group align="flex-end" gap="xs" wrap="nowrap">
              <DateField
                label="A partir de"
                flex={1}
                value={row.starts_on || null}
                onChange={(day) => splice(position, { ...row, starts_on: day ?? '' })}
              />
              <DurationField
                label="Horas por dia útil"
                placeholder="As da empresa"
                flex={1}
                value={row.daily_seconds}
                onChange={(daily_seconds) => splice(position, { ...row, daily_seconds })}
              />
              <IconButton
                label="Remover esta jornada"
                icon={IconTrash}
                mb={3}
                onClick={() => splice(position)}
              />
            </Group>
            <WeekdayFields
              daily={row.daily_seconds}
              field={(name) => ({
                value: row[name],
                onChange: (seconds) => splice(position, { ...row, [name]: seconds }),
              })}
            />
          </Stack>
        ))}
        <Group>
          <Button
            variant="default"
            leftSection={<IconPlus size={15} />}
            onClick={() => splice(schedules.length, { starts_on: today(), daily_seconds: null })}
          >
            Adicionar jornada
          </Button>
        </Group>
      </FieldGroup>
    </CalendarModal>
  );
}

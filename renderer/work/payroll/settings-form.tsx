import { Group, SimpleGrid, Text } from '@mantine/core';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { payroll, payrollSettingsForm, type PayrollSettings } from '@shared/api/work/payroll';
import {
  HOURS_FORMATS,
  PAYROLL_EVENT_KEYS,
  PAYROLL_EVENTS,
  type HoursFormat,
  type PayrollEvent,
} from '@shared/domain/payroll';
import type { ReactNode } from 'react';
import { announceAndClose } from '../policies/editing';

const FORMATS = Object.entries(HOURS_FORMATS).map(([value, label]) => ({
  value: value as HoursFormat,
  label,
}));

type Listed = Record<`${PayrollEvent}_listed`, boolean>;

const listedIn = (settings: PayrollSettings): Listed =>
  Object.fromEntries(
    PAYROLL_EVENT_KEYS.map((event) => [`${event}_listed`, Boolean(settings[`${event}_listed`])]),
  ) as Listed;

export function SettingsForm({
  settings,
  onClose,
}: {
  settings: PayrollSettings;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: payrollSettingsForm,
    initial: { ...settings, ...listedIn(settings) },
    record: settings,
    submit: (body, { save, record }) =>
      save({ show: payroll.settings, update: payroll.saveSettings }, body, { record }),
    onSaved: announceAndClose('Códigos e formato salvos', onClose),
  });
  return (
    <FormModal form={form} title="Códigos e formato" submitLabel="Salvar" width={760} onClose={onClose}>
      <Picker<HoursFormat> label="Formato das horas" options={FORMATS} {...form.field('hours_format')} />
      <Text size="sm">
        Marque os eventos que vão para o arquivo, e informe o código que a contabilidade usa para cada um. A
        matrícula de cada pessoa fica em Vínculos.
      </Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="xs">
        {PAYROLL_EVENT_KEYS.map((event) => (
          <Group key={event} justify="space-between" wrap="nowrap">
            <CheckField label={PAYROLL_EVENTS[event]} {...form.field(`${event}_listed`)} />
            <TextField
              aria-label={`Código de ${PAYROLL_EVENTS[event]}`}
              placeholder="Código"
              w={96}
              flex="none"
              {...form.field(`${event}_code`)}
            />
          </Group>
        ))}
      </SimpleGrid>
    </FormModal>
  );
}

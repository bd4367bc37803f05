import { Text } from '@mantine/core';
import { useToday } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { contracts, historyEntryForm, toSeconds, type ContractHistory } from '@shared/api/work/contracts';
import type { Day } from '@shared/domain/calendar';
import { CONTRACT_PERIODS, cycleAt, type ContractTerms } from '@shared/domain/contract-cycle';
import { HOUR } from '@shared/domain/time';
import { useState, type ReactNode } from 'react';
import { announceAndClose } from '../policies/editing';
import { HoursField } from './hours-field';
import { describeCycle, openCycleOptions, withEntry } from './terms';

interface Props {
  id: number;
  terms: ContractTerms;
  history: ContractHistory;
  /** A day of the cycle on which it opens. */
  day: Day;
  /** Whether it corrects an entry, whose cycle is then fixed. */
  corrects: boolean;
  onClose: () => void;
}

export function EntryDialog({ id, history, day, corrects, onClose, ...props }: Props): ReactNode {
  const today = useToday();
  // Kept as first shown, so that the server can tell if a colleague changed the quota meanwhile.
  const [terms] = useState(props.terms);
  const [chosen, choose] = useState<Day | null>(null);
  const cycle = cycleAt(terms, chosen ?? day);
  const form = useForm({
    schema: historyEntryForm,
    initial: { starts_on: cycle.from, hours_qty: cycle.agreed / HOUR, period: cycle.period },
    submit: ({ period, ...entry }, { write, changed }) =>
      write(contracts.saveEntry, {
        params: { id },
        body: {
          ...entry,
          period: changed.includes('period') ? period : undefined,
          confirmed: { quota: cycle.agreed },
        },
      }),
    onSaved: announceAndClose('Contrato Atualizado', onClose),
  });
  const { hours_qty, period } = form.values;
  const planned = withEntry(terms, {
    starts_on: cycle.from,
    period: period === cycle.period ? null : period,
    quota: toSeconds(hours_qty ?? 0),
  });
  return (
    <FormModal
      form={form}
      title={corrects ? 'Corrigir vigência' : 'Nova vigência'}
      submitLabel="Salvar"
      onClose={onClose}
    >
      <Picker
        label="A partir do ciclo"
        options={openCycleOptions(terms, history, cycle.from > today ? cycle.from : today)}
        disabled={corrects}
        {...form.field('starts_on')}
        onChange={choose}
      />
      <FieldRow>
        <HoursField {...form.field('hours_qty')} />
        <Picker label="Periodicidade" options={optionsOf(CONTRACT_PERIODS)} {...form.field('period')} />
      </FieldRow>
      <Text size="xs" c="var(--muted)">
        {describeCycle(cycleAt(planned, cycle.from))} As outras vigências não mudam.
      </Text>
    </FormModal>
  );
}

import { useOffers } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField } from '@renderer/ui/inputs/text';
import { contractForm, contracts, FINISHES_BEFORE_START, toSeconds } from '@shared/api/work/contracts';
import { addMonths, formatDays } from '@shared/domain/calendar';
import { CONTRACT_PERIODS, cycleAt, cyclesOf } from '@shared/domain/contract-cycle';
import { HOUR } from '@shared/domain/time';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProductPicker } from '../../catalog/products/picker';
import { contractScreens } from './screens';

const MONTHS_AHEAD = 24;
const PERIODS = optionsOf(CONTRACT_PERIODS);

export default function ContractForm(): ReactNode {
  const hasCycles = useOffers('contract-cycles');
  const today = useToday();
  const prefilledClient = usePrefilledId('client_id');
  const form = useRecordForm({
    api: contracts,
    screens: contractScreens,
    schema: contractForm,
    values: (contract) => ({
      client_id: contract?.client_id ?? prefilledClient,
      type_id: contract?.type_id,
      product_id: contract?.product_id,
      start_date: contract?.start_date.slice(0, 10),
      finish_date: contract?.finish_date.slice(0, 10),
      hours_qty: (contract?.hours_qty ?? 0) as number | null,
      period: contract?.period,
      prorate: Boolean(contract?.prorate),
      quota_from: null as string | null,
    }),
    check: ({ start_date: start, finish_date: finish }) => [
      Boolean(start && finish && finish < start) && { field: 'finish_date', message: FINISHES_BEFORE_START },
    ],
    prepare: (valid, { changed }) =>
      changed.includes('hours_qty') ? valid : { ...valid, quota_from: undefined },
    // A quota that is changed holds from a cycle on, and not from the start.
    correctable: () => false,
    messages: { created: 'Contrato Criado', updated: 'Contrato Atualizado' },
  });
  const { start_date, finish_date, period, hours_qty, quota_from } = form.values;
  const changesQuota = hasCycles && form.editing && hours_qty !== form.query.data?.hours_qty;
  const terms = changesQuota &&
    start_date &&
    finish_date &&
    period && {
      start_date,
      finish_date,
      opening: { starts_on: start_date, period, quota: 0 },
      prorate: 0,
      changes: [],
    };
  const cycles = terms ? cyclesOf(terms, addMonths(today, MONTHS_AHEAD)) : [];
  return (
    <FormPage form={form}>
      <ClientPicker {...form.field('client_id')} />
      <FieldRow>
        <LookupPicker label="Tipo" endpoint={contracts.types} {...form.field('type_id')} />
        <ProductPicker placeholder="Opcional" clearable {...form.field('product_id')} />
      </FieldRow>
      <FieldRow>
        <DateField label="Data Início" {...form.field('start_date')} />
        <DateField label="Data Fim" {...form.field('finish_date')} />
      </FieldRow>
      <FieldRow>
        <DurationField
          label="Quantidade Horas"
          {...form.field('hours_qty')}
          value={hours_qty === null ? null : toSeconds(hours_qty)}
          onChange={(seconds) => form.field('hours_qty').onChange(seconds === null ? null : seconds / HOUR)}
        />
        <Picker label="Periodicidade" options={PERIODS} {...form.field('period')} />
      </FieldRow>
      {terms && cycles.length > 1 && (
        <Picker
          label="A nova quantidade vale a partir do ciclo"
          description="Os ciclos anteriores mantêm as horas que tinham."
          options={cycles.map((cycle) => ({ value: cycle.from, label: formatDays(cycle) }))}
          {...form.field('quota_from')}
          value={cycleAt(terms, quota_from ?? today).from}
        />
      )}
      {hasCycles && period !== 'C' && (
        <CheckField
          label="Horas proporcionais em ciclos incompletos"
          description="Se o contrato começa ou termina no meio de um ciclo, ele recebe as horas dos dias cobertos."
          {...form.field('prorate')}
        />
      )}
    </FormPage>
  );
}

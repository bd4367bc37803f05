import { useOffers } from '@renderer/stores/access';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField } from '@renderer/ui/inputs/text';
import { contractForm, contracts, FINISHES_BEFORE_START } from '@shared/api/work/contracts';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProductPicker } from '../../catalog/products/picker';
import { SlaPolicyPicker } from '../../support/sla/picker';
import { formatHours } from './figures';
import { HoursField } from './hours-field';
import { contractScreens } from './screens';
import { describeCycle } from './terms';
import { usePlannedTerms } from './use-planned-terms';

const PERIODS = optionsOf(CONTRACT_PERIODS);

export default function ContractForm(): ReactNode {
  const hasCycles = useOffers('contract-cycles');
  const hasSla = useOffers(contractForm.entries.sla_policy_id);
  const prefilledClient = usePrefilledId('client_id');
  const form = useRecordForm({
    api: contracts,
    screens: contractScreens,
    schema: contractForm,
    values: (contract) => ({
      client_id: contract?.client_id ?? prefilledClient,
      type_id: contract?.type_id,
      product_id: contract?.product_id,
      sla_policy_id: contract?.sla_policy_id,
      start_date: contract?.start_date.slice(0, 10),
      finish_date: contract?.finish_date.slice(0, 10),
      hours_qty: (contract?.hours_qty ?? 0) as number | null,
      period: contract?.period,
      prorate: undefined as boolean | undefined,
      quota_from: null as string | null,
    }),
    check: ({ start_date: start, finish_date: finish }) => [
      Boolean(start && finish && finish < start) && { field: 'finish_date', message: FINISHES_BEFORE_START },
    ],
    prepare: (valid): object => ({
      ...valid,
      prorate: Number(prorate),
      quota_from: change ? valid.quota_from : undefined,
    }),
    // A quota that is changed holds from a cycle on, and not from the start.
    correctable: () => false,
    messages: { created: 'Contrato Criado', updated: 'Contrato Atualizado' },
  });
  const { prorate, short, change } = usePlannedTerms(form.values, form.query.data);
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
        <HoursField {...form.field('hours_qty')} />
        <Picker label="Periodicidade" options={PERIODS} {...form.field('period')} />
      </FieldRow>
      {change && change.options.length > 0 && (
        <Picker
          label="A mudança vale a partir do ciclo"
          description={`${describeCycle(change.first)} Os ciclos anteriores e as vigências seguintes não mudam.`}
          options={change.options}
          {...form.field('quota_from')}
          value={change.from}
        />
      )}
      {hasCycles && short && (
        <CheckField
          label="Horas proporcionais em ciclos incompletos"
          description={`${describeCycle(short)} Um ciclo inteiro tem ${formatHours(short.agreed)}.`}
          {...form.field('prorate')}
          value={prorate}
        />
      )}
      {hasSla && (
        <SlaPolicyPicker
          placeholder="A padrão, se houver"
          description="Dá os prazos dos próximos tickets deste contrato."
          clearable
          {...form.field('sla_policy_id')}
        />
      )}
    </FormPage>
  );
}

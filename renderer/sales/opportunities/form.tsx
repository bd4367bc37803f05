import { today, wallTimeOf } from '@renderer/stores/clock';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import {
  earlyExpectedDate,
  FIRST_OPPORTUNITY_STATUS,
  opportunities,
  opportunityForm,
  unmanagedForm,
} from '@shared/api/sales/opportunities';
import type { ReactNode } from 'react';
import { incompleteStep } from '@shared/api/sales/prospects';
import { AccountManagerPicker, useOwnManagerId } from '../../catalog/account-managers/picker';
import { ProspectFields, prospectValues } from '../prospects/fields';
import { ClientOrNew } from './new-client';
import { opportunityScreens } from './screens';

export default function OpportunityForm(): ReactNode {
  const clientId = usePrefilledId('client_id');
  const ownManagerId = useOwnManagerId();
  const form = useRecordForm({
    api: opportunities,
    screens: opportunityScreens,
    schema: (opportunity) => (opportunity && !opportunity.manager_id ? unmanagedForm : opportunityForm),
    values: (opportunity) => ({
      title: opportunity?.title,
      client_id: opportunity ? opportunity.client_id : clientId,
      current_status_id: opportunity?.current_status_id ?? FIRST_OPPORTUNITY_STATUS,
      manager_id: opportunity ? opportunity.manager_id : ownManagerId,
      datetime: opportunity ? wallTimeOf(opportunity.datetime).slice(0, 10) : today(),
      expected_date: opportunity?.expected_date?.slice(0, 10),
      notes: opportunity?.notes,
      ...prospectValues(opportunity),
    }),
    doubts: [farAhead('datetime')],
    check: (values) => [earlyExpectedDate(values.datetime, values.expected_date), incompleteStep(values)],
    messages: { created: 'Oportunidade Criada', updated: 'Oportunidade Atualizada' },
    after: { create: 'show', update: 'list' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Título" {...form.field('title')} />
      <ClientOrNew company={form.values.company_name} {...form.field('client_id')} />
      <FieldRow>
        <LookupPicker label="Status" endpoint={opportunities.statuses} {...form.field('current_status_id')} />
        <AccountManagerPicker clientId={form.values.client_id} {...form.field('manager_id')} />
      </FieldRow>
      <FieldRow>
        <DateField label="Data" {...form.field('datetime')} />
        <DateField label="Data Prevista" {...form.field('expected_date')} />
      </FieldRow>
      <ProspectFields field={form.field} hasClient={Boolean(form.values.client_id)} />
      <LongTextField label="Descrição" {...form.field('notes')} />
    </FormPage>
  );
}

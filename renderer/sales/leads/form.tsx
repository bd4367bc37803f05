import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { leadForm, leads } from '@shared/api/sales/leads';
import type { ReactNode } from 'react';
import { incompleteStep } from '@shared/api/sales/prospects';
import { leadScreens } from './screens';
import { ProspectFields, prospectValues } from '../prospects/fields';

export default function LeadForm(): ReactNode {
  const statuses = useOptions(leads.statuses, {}, lookupOption);
  const form = useRecordForm({
    api: leads,
    screens: leadScreens,
    schema: leadForm,
    values: (lead) => ({
      title: lead?.title ?? '',
      status_id: lead?.status_id ?? statuses.rows[0]?.id ?? null,
      notes: lead?.notes ?? '',
      ...prospectValues(lead),
    }),
    check: (values) => [incompleteStep(values)],
    messages: { created: 'Lead Criado', updated: 'Lead Atualizado' },
    after: { create: 'show' },
  });
  return (
    <FormPage form={form}>
      <FieldRow widths={[2, 1]}>
        <TextField label="Título" {...form.field('title')} />
        <Picker label="Status" {...statuses} {...form.field('status_id')} />
      </FieldRow>
      <ProspectFields field={form.field} />
      <LongTextField label="Notas" placeholder="Opcional" {...form.field('notes')} />
    </FormPage>
  );
}

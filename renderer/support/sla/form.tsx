import { useQuery } from '@renderer/stores/queries';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { slaPolicies, slaPolicyForm } from '@shared/api/support/sla';
import type { ReactNode } from 'react';
import { slaPolicyScreens } from './screens';
import { TargetsField } from './targets-field';

export default function SlaPolicyForm(): ReactNode {
  const isFirst = useQuery(slaPolicies.list, { query: { perPage: 1 } }).data?.total === 0;
  const form = useRecordForm({
    api: slaPolicies,
    screens: slaPolicyScreens,
    schema: slaPolicyForm,
    values: (policy) => ({
      name: policy?.name,
      is_default: policy ? Boolean(policy.is_default) : isFirst,
      always: Boolean(policy?.always),
      targets: policy?.targets ?? [],
    }),
    messages: { created: 'Política criada', updated: 'Política alterada. Vale para os próximos tickets.' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <TargetsField {...form.field('targets')} />
      <CheckField
        label="Contar 24 horas, todos os dias"
        description="Sem isto, só conta o horário comercial da jornada, em dias úteis."
        {...form.field('always')}
      />
      <CheckField
        label="Usar como padrão"
        description="Vale para os novos tickets sem contrato, ou cujo contrato não tem política. Só uma pode ser a padrão."
        {...form.field('is_default')}
      />
    </FormPage>
  );
}

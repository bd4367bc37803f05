import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { hourlyRateForm, hourlyRates, type HourlyRate } from '@shared/api/billing/prices';
import { billingSettings } from '@shared/api/billing/settings';
import { monthOf, type Day } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { UserPicker } from '../../people/users/picker';
import { announceAndClose } from '../../work/policies/editing';
import { ProjectPicker } from '../../work/projects/picker';
import { Hint } from '../parts';

interface RateDialogProps {
  /** With an `id`, this rate is being corrected. */
  initial: Partial<HourlyRate>;
  onClose: () => void;
}

/** The company's first rate is for all that it has yet to bill. A later one would reprice those months, so it starts with this. */
function useUsualStart(): Day {
  const rates = useQuery(hourlyRates.list, { query: { perPage: 1 } }).data;
  const settings = useQuery(billingSettings.show, useCan(billingSettings.show) ? {} : null).data;
  const firstBilled = rates?.total === 0 ? settings?.starts_on : null;
  return `${firstBilled ?? monthOf(today())}-01`;
}

export function RateDialog({ initial, onClose }: RateDialogProps): ReactNode {
  const usualStart = useUsualStart();
  const form = useForm({
    schema: hourlyRateForm,
    record: initial.id ? initial : undefined,
    initial: {
      hourly_rate: initial.hourly_rate ?? null,
      starts_on: initial.starts_on ?? usualStart,
      client_id: initial.client_id ?? null,
      project_id: initial.project_id ?? null,
      user_id: initial.user_id ?? null,
    },
    submit: (body, { save, record }) => save(hourlyRates, body, { record }),
    onSaved: announceAndClose('Valor da hora salvo', onClose),
  });
  const { client_id, project_id } = form.values;
  return (
    <FormModal
      form={form}
      title={initial.id ? 'Corrigir valor da hora' : 'Novo valor da hora'}
      submitLabel="Salvar"
      width={560}
      onClose={onClose}
    >
      <FieldRow>
        <MoneyField label="Valor da hora" {...form.field('hourly_rate')} />
        <DateField label="A partir de" {...form.field('starts_on')} />
      </FieldRow>
      <ClientPicker
        clearable
        placeholder={project_id ? 'O do projeto' : 'Todos os clientes'}
        {...form.field('client_id')}
        onChange={(id: number | null) => form.set({ client_id: id, project_id: null, user_id: null })}
      />
      <FieldRow>
        <ProjectPicker
          clearable
          clientId={client_id}
          placeholder="Todos os projetos e tickets"
          {...form.field('project_id')}
          onChange={(id: number | null) =>
            form.set({ project_id: id, ...(id === null && { user_id: null }) })
          }
        />
        <UserPicker
          label="Pessoa"
          clearable
          disabled={!project_id}
          placeholder="Todas as pessoas"
          {...form.field('user_id')}
        />
      </FieldRow>
      <Hint>
        Para as horas que não contam em um contrato. Vale o mais específico: pessoa no projeto, projeto,
        cliente e, por fim, o geral.
      </Hint>
    </FormModal>
  );
}

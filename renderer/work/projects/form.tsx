import { useOffers } from '@renderer/stores/access';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { projectForm, projects } from '@shared/api/work/projects';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { ClientPicker } from '../../catalog/clients/picker';
import { ContractPicker, useSuggestedContract } from '../contracts/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { BudgetFields } from './budget-fields';
import { confirmClientMove } from './client-move';
import { ProjectStatusPicker } from './picker';
import { projectScreens } from './screens';

const internalProjectForm = v.omit(projectForm, ['client_id']);

export default function ProjectForm(): ReactNode {
  const choosesCode = useOffers(projectForm.entries.code);
  const hasContracts = useOffers(projectForm.entries.contract_id);
  const hasBudgets = useOffers(projectForm.entries.budget_seconds);
  const prefilledClient = usePrefilledId('client_id');
  const form = useRecordForm({
    api: projects,
    screens: projectScreens,
    schema: (project) => (project?.client_id === null ? internalProjectForm : projectForm),
    values: (project) => ({
      name: project?.name,
      code: project?.code,
      client_id: project ? project.client_id : prefilledClient,
      /** Undefined until chosen, and meanwhile the suggestion holds. */
      contract_id: project?.contract_id,
      status_id: project?.status_id,
      owner_id: project?.owner_id,
      teams: project?.teams.map(({ id }) => id) ?? [],
      budget_seconds: project?.budget_seconds,
      budget_amount: project?.budget_amount,
    }),
    prepare: async (valid, { record }): Promise<object> => ({
      ...valid,
      ...('client_id' in valid &&
        (await confirmClientMove(projects.movePreview, record, Number(valid.client_id)))),
      contract_id: contractId,
      ...(!record && !valid.teams?.length && { teams: undefined }),
    }),
    messages: { created: 'Projeto Criado', updated: 'Projeto Atualizado' },
  });
  const isInternal = form.query.data?.client_id === null;
  const { client_id, contract_id } = form.values;
  const suggested = useSuggestedContract(hasContracts ? client_id : null);
  const contractId = contract_id === undefined ? suggested : contract_id;
  return (
    <FormPage form={form}>
      <FieldRow widths={choosesCode ? [3, 1] : undefined}>
        <TextField label="Nome" {...form.field('name')} />
        {choosesCode && <TextField label="Código" placeholder="Automático" {...form.field('code')} />}
      </FieldRow>
      <FieldRow>
        <ClientPicker
          disabled={isInternal}
          placeholder={isInternal ? 'Projeto interno, sem cliente' : undefined}
          {...form.field('client_id')}
          onChange={(id: number | null) =>
            id !== client_id && form.set({ client_id: id, contract_id: undefined })
          }
        />
        <ProjectStatusPicker label="Status" {...form.field('status_id')} />
      </FieldRow>
      <FieldRow>
        <UserPicker label="Responsável" placeholder="Opcional" clearable {...form.field('owner_id')} />
        <TeamPicker label="Times" multiple {...form.field('teams')} />
      </FieldRow>
      {hasContracts && !isInternal && (
        <ContractPicker
          clientId={client_id}
          placeholder="Nenhum"
          description="As horas faturáveis do projeto são descontadas deste contrato."
          {...form.field('contract_id')}
          value={contractId}
        />
      )}
      {hasBudgets && (
        <BudgetFields seconds={form.field('budget_seconds')} amount={form.field('budget_amount')} />
      )}
    </FormPage>
  );
}

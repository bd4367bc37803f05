import { useHasAdditions } from '@renderer/stores/app-state';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { projectForm, projects } from '@shared/api/projects';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { ClientPicker } from '../clients/picker';
import { TeamPicker } from '../teams/picker';
import { UserPicker } from '../users/picker';
import { ProjectStatusPicker } from './picker';
import { projectScreens } from './screens';

const internalProjectForm = v.omit(projectForm, ['client_id']);

export default function ProjectForm(): ReactNode {
  const hasOwnCodes = useHasAdditions();
  const prefilledClient = usePrefilledId('client_id');
  const form = useRecordForm({
    api: projects,
    screens: projectScreens,
    schema: (project) => (project?.client_id === null ? internalProjectForm : projectForm),
    values: (project) => ({
      name: project?.name,
      code: project?.code,
      client_id: project ? project.client_id : prefilledClient,
      status_id: project?.status_id,
      owner_id: project?.owner_id,
      teams: project?.teams.map(({ id }) => id) ?? [],
    }),
    prepare: (valid, { record }) => (record || valid.teams?.length ? valid : { ...valid, teams: undefined }),
    messages: { created: 'Projeto Criado', updated: 'Projeto Atualizado' },
  });
  const isInternal = form.query.data?.client_id === null;
  return (
    <FormPage form={form}>
      <FieldRow widths={hasOwnCodes ? [3, 1] : undefined}>
        <TextField label="Nome" {...form.field('name')} />
        {hasOwnCodes && <TextField label="Código" placeholder="Automático" {...form.field('code')} />}
      </FieldRow>
      <FieldRow>
        <ClientPicker
          disabled={isInternal}
          placeholder={isInternal ? 'Projeto interno, sem cliente' : undefined}
          {...form.field('client_id')}
        />
        <ProjectStatusPicker label="Status" {...form.field('status_id')} />
      </FieldRow>
      <FieldRow>
        <UserPicker label="Responsável" placeholder="Opcional" clearable {...form.field('owner_id')} />
        <TeamPicker label="Times" multiple {...form.field('teams')} />
      </FieldRow>
    </FormPage>
  );
}

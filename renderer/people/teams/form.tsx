import { alreadyListed } from '@renderer/ui/form/doubts';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { useRouteId } from '@renderer/ui/record/use-record';
import { teamForm, teams } from '@shared/api/people/teams';
import type { ReactNode } from 'react';
import { UserPicker } from '../users/picker';
import { teamScreens } from './screens';

export default function TeamForm(): ReactNode {
  const needsMembers = useRouteId() !== null;
  const form = useRecordForm({
    api: teams,
    screens: teamScreens,
    schema: teamForm,
    values: (team) => ({
      name: team?.name,
      description: team?.description,
      users: team?.users.map(({ id }) => id) ?? [],
    }),
    doubts: [alreadyListed(teams.list, ['name'], 'Já existe um time com este nome')],
    check: ({ users }) => [
      needsMembers && !users?.length && { field: 'users', message: 'Escolha ao menos um membro' },
    ],
    messages: { created: 'Time Criado', updated: 'Time Atualizado' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <TextField label="Descrição" {...form.field('description')} />
      <UserPicker label="Membros" multiple {...form.field('users')} />
    </FormPage>
  );
}

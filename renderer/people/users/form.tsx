import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { CheckField, PasswordField, TextField } from '@renderer/ui/inputs/text';
import { userEditForm, userForm, users } from '@shared/api/people/users';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { RolePicker } from '../roles/picker';
import { userScreens } from './screens';

export default function UserForm(): ReactNode {
  const prefilledClient = usePrefilledId('client_id');
  const prefilledRole = usePrefilledId('role_id');
  const form = useRecordForm({
    api: users,
    screens: userScreens,
    schema: (user) => (user ? userEditForm : userForm),
    values: (user) => {
      const ownUsername = user?.username === user?.email ? null : user?.username;
      return {
        name: user?.name,
        email: user?.email,
        emailIsUsername: !ownUsername,
        username: ownUsername,
        password: '',
        role_id: user?.role_id ?? prefilledRole,
        client_id: user ? user.client_id : prefilledClient,
        active: user?.active ?? 1,
      };
    },
    check: ({ emailIsUsername, username }) => [
      !emailIsUsername && !username?.trim() && { field: 'username', message: 'Username é requerido' },
    ],
    prepare: (valid, { record, changed }) => {
      const keepsLogin = record && !changed.includes('email') && !changed.includes('username');
      return {
        ...valid,
        username: keepsLogin ? undefined : (valid.username ?? valid.email),
        password: valid.password ?? undefined,
      };
    },
    messages: { created: 'Usuário Criado' },
    after: { update: 'list' },
  });
  const { emailIsUsername, email, active } = form.values;
  const deactivates = Boolean(form.query.data?.active) && !active;
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <TextField label="E-mail" inputMode="email" {...form.field('email')} />
      </FieldRow>
      <FieldGroup title="Login">
        <CheckField
          label="Usar o e-mail como username"
          {...form.field('emailIsUsername')}
          onChange={(checked) => form.set({ emailIsUsername: checked, username: null })}
        />
        <FieldRow>
          <TextField
            label="Username"
            {...form.field('username')}
            {...(emailIsUsername && { disabled: true, value: email })}
          />
          <PasswordField
            label="Senha"
            autoComplete="new-password"
            description={
              form.editing ? 'Deixe em branco para manter a senha atual' : 'No mínimo 6 caracteres'
            }
            {...form.field('password')}
          />
        </FieldRow>
      </FieldGroup>
      <FieldGroup title="Acesso">
        <FieldRow>
          <RolePicker {...form.field('role_id')} />
          <ActivePicker
            description={deactivates && 'Ao salvar, as sessões terminam e o timer em andamento para.'}
            {...form.field('active')}
          />
        </FieldRow>
        <ClientPicker
          clearable
          placeholder="Nenhum: usuário interno"
          description="Quem é ligado a um cliente vê apenas os tickets dele, qualquer que seja o perfil."
          {...form.field('client_id')}
        />
      </FieldGroup>
    </FormPage>
  );
}

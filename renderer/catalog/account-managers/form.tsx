import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { accountManagerForm, accountManagers } from '@shared/api/catalog/account-managers';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { UserPicker } from '../../people/users/picker';
import { ANY_CLIENT } from './managed-client';
import { accountManagerScreens } from './screens';

export default function AccountManagerForm(): ReactNode {
  const form = useRecordForm({
    api: accountManagers,
    screens: accountManagerScreens,
    schema: accountManagerForm,
    values: (manager) => ({ user_id: manager?.user_id, client_id: manager?.client_id }),
    doubts: [
      alreadyListed(
        accountManagers.list,
        ['user_id', 'client_id'],
        'Esta pessoa já está cadastrada como gerente desta conta',
      ),
    ],
    messages: { created: 'Gerente de Conta Criado', updated: 'Gerente de Conta Atualizado' },
  });
  return (
    <FormPage form={form}>
      <FieldRow>
        <UserPicker {...form.field('user_id')} />
        <ClientPicker clearable placeholder={ANY_CLIENT} {...form.field('client_id')} />
      </FieldRow>
    </FormPage>
  );
}

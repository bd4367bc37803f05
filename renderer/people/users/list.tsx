import { ActivePicker, optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { users } from '@shared/api/people/users';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { RolePicker } from '../roles/picker';
import { USER_COLUMNS } from './columns';
import { userScreens } from './screens';

const LINKS = optionsOf<string>({ null: 'Internos', any: 'De clientes' });

export default function UserList(): ReactNode {
  const list = useList(users.list, { sort: 'name|asc', query: { perPage: 20 } });
  return (
    <ListPage list={list} columns={Object.values(USER_COLUMNS)} screens={userScreens}>
      <RolePicker {...list.filter('users.role_id')} />
      <ClientPicker {...list.filter('users.client_id')} />
      <Picker label="Vínculo" options={LINKS} {...list.filter<string>('client')} />
      <ActivePicker {...list.filter('active')} />
    </ListPage>
  );
}

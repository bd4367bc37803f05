import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { users } from '@shared/api/people/users';
import type { ReactNode } from 'react';
import { USER_COLUMNS } from './columns';
import { userScreens } from './screens';

const { name, email, active } = USER_COLUMNS;

/** The users of a client or of a role. */
export default function RelatedUsers({ resource, id }: RecordSlotProps): ReactNode {
  const field = resource === 'roles' ? 'role_id' : 'client_id';
  return (
    <SubList
      title="Usuários"
      endpoint={users.list}
      input={{ query: { [`users.${field}`]: id } }}
      columns={[name, email, active]}
      show={userScreens.show}
      empty="Nenhum usuário"
      actions={
        <CreateButton screen={userScreens.create} prefill={{ [field]: id }} variant="default">
          Novo Usuário
        </CreateButton>
      }
    />
  );
}

import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { users, type User } from '@shared/api/users';
import type { ReactNode } from 'react';

const toOption = ({ id, name, active }: Pick<User, 'id' | 'name' | 'active'>): Option => ({
  value: id,
  label: name,
  inactive: !active,
});

/** The company's own people; or, with `clientId`, that client's users. */
export function UserPicker({ clientId, ...props }: PickerProps & { clientId?: number }): ReactNode {
  const whose = clientId ? { client_id: clientId } : { client: 'null' as const };
  return <Picker label="Usuário" {...useOptions(users.list, whose, toOption)} {...props} />;
}

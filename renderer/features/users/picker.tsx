import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { users, type User } from '@shared/api/users';
import type { ReactNode } from 'react';
import { userScreens } from './screens';

const toOption = ({ id, name, active }: Pick<User, 'id' | 'name' | 'active'>): Option => ({
  value: id,
  label: name,
  inactive: !active,
});

/** The company's own people. Inactive ones are offered only in filters. */
export function UserPicker(props: PickerProps): ReactNode {
  return <Picker label="Usuário" {...useOptions(users.list, { client: 'null' }, toOption)} {...props} />;
}

/** One client's users; with no client chosen, those of every client. */
export function ClientUserPicker({
  clientId,
  ...props
}: PickerProps & { clientId: number | null | undefined }): ReactNode {
  const whose = clientId ? { 'users.client_id': clientId } : {};
  const needs = clientId
    ? {
        lack: 'Este cliente ainda não tem usuários.',
        screen: userScreens.create,
        search: `client_id=${clientId}`,
      }
    : undefined;
  return (
    <Picker
      label="Usuário"
      needs={needs}
      {...useOptions(users.list, { client: 'any', ...whose }, toOption)}
      {...props}
    />
  );
}

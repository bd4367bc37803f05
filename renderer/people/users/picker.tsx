import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { users, type User } from '@shared/api/people/users';
import type { ReactNode } from 'react';

const toOption = ({ id, name, active }: Pick<User, 'id' | 'name' | 'active'>): Option => ({
  value: id,
  label: name,
  inactive: !active,
});

/** The company's own people. Inactive ones are offered only in filters. */
export const useStaff = (wanted = true): OptionSource =>
  useOptions(users.list, wanted ? { client: 'null' } : null, toOption);

export function UserPicker(props: PickerProps): ReactNode {
  return <Picker label="Usuário" {...useStaff()} {...props} />;
}

/** One client's users; with no client chosen, those of every client. */
export function useClientUsers(clientId: number | null | undefined): OptionSource {
  const whose = clientId ? { 'users.client_id': clientId } : {};
  return useOptions(users.list, { client: 'any', ...whose }, toOption);
}

export function ClientUserPicker({
  clientId,
  ...props
}: PickerProps & { clientId: number | null | undefined }): ReactNode {
  return <Picker label="Usuário" {...useClientUsers(clientId)} {...props} />;
}

import { useUser } from '@renderer/stores/app-state';
import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { accountManagers, type AccountManagerOption } from '@shared/api/catalog/account-managers';
import type { ReactNode } from 'react';
import { accountManagerScreens } from './screens';

const NEEDS = { lack: 'Ainda não há gerentes de conta.', screen: accountManagerScreens.create };

const toOption = ({ id, user, client }: AccountManagerOption): Option => ({
  value: id,
  label: user.name,
  detail: client?.name,
  inactive: !user.active,
});

/** With `clientId`, offers that client's managers and those who serve any client; if there are none, everyone. */
export function AccountManagerPicker({
  clientId,
  ...props
}: PickerProps & { clientId?: number | null }): ReactNode {
  const source = useOptions(accountManagers.list, {}, toOption);
  const serving = source.rows.filter(
    ({ user, client_id }) => user.active && (client_id ?? clientId) === clientId,
  );
  const options =
    clientId && serving.length > 0
      ? source.rows.map((row) => ({ ...toOption(row), inactive: !serving.includes(row) }))
      : source.options;
  return <Picker label="Gerente" needs={NEEDS} {...source} options={options} {...props} />;
}

/** The signed-in user as a manager, where they serve any client. */
export function useOwnManagerId(): number | undefined {
  const me = useUser()?.id;
  const { rows } = useOptions(accountManagers.list, {}, toOption);
  return rows.find(({ user_id, client_id }) => user_id === me && client_id === null)?.id;
}

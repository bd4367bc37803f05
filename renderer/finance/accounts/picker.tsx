import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { accounts } from '@shared/api/finance/accounts';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';
import { accountScreens } from './screens';

const NEEDS = { lack: 'Ainda não há contas ativas.', screen: accountScreens.create };

const toOption = ({ id, name, active }: PickerRow<typeof accounts.list>): Option => ({
  value: id,
  label: name,
  inactive: !active,
});

export function AccountPicker(props: PickerProps): ReactNode {
  return <Picker label="Conta" needs={NEEDS} {...useOptions(accounts.list, {}, toOption)} {...props} />;
}

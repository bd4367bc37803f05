import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { clients } from '@shared/api/catalog/clients';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';
import { clientScreens } from './screens';

const NEEDS = { lack: 'Ainda não há clientes ativos.', screen: clientScreens.create };

export const clientOption = ({ id, name, trading_name, active }: PickerRow<typeof clients.list>): Option => ({
  value: id,
  label: name,
  detail: trading_name === name ? null : trading_name,
  inactive: !active,
});

export function ClientPicker(props: PickerProps): ReactNode {
  return <Picker label="Cliente" needs={NEEDS} {...useOptions(clients.list, {}, clientOption)} {...props} />;
}

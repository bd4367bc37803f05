import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { roles } from '@shared/api/people/roles';
import type { ReactNode } from 'react';

export function RolePicker(props: PickerProps): ReactNode {
  return <Picker label="Perfil" {...useOptions(roles.options, {}, lookupOption)} {...props} />;
}

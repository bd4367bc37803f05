import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { slaPolicies } from '@shared/api/support/sla';
import type { ReactNode } from 'react';

export function SlaPolicyPicker(props: PickerProps): ReactNode {
  return <Picker label="Política de SLA" {...useOptions(slaPolicies.list, {}, lookupOption)} {...props} />;
}

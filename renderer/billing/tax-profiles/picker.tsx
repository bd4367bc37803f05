import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import type { ReactNode } from 'react';

export function TaxProfilePicker(props: PickerProps): ReactNode {
  return (
    <Picker
      label="Perfil de impostos"
      clearable
      {...useOptions(taxProfiles.list, {}, lookupOption)}
      {...props}
    />
  );
}

import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { providerTypes } from '@shared/api/provider-types';
import type { ReactNode } from 'react';

export function ProviderTypePicker(props: PickerProps): ReactNode {
  return <LookupPicker label="Tipo" endpoint={providerTypes.listAlias} {...props} />;
}

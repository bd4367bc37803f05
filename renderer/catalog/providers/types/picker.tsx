import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { providerTypes } from '@shared/api/catalog/provider-types';
import type { ReactNode } from 'react';
import { providerTypeScreens } from './screens';

const NEEDS = { lack: 'Ainda não há tipos de fornecedor.', screen: providerTypeScreens.create };

export function ProviderTypePicker(props: PickerProps): ReactNode {
  return <LookupPicker label="Tipo" needs={NEEDS} endpoint={providerTypes.listAlias} {...props} />;
}

import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { providers } from '@shared/api/catalog/providers';
import type { PickerRow } from '@shared/api/core/endpoint';
import { useCallback, type ReactNode } from 'react';
import { providerScreens } from './screens';

const LACKS = {
  any: 'Ainda não há fornecedores.',
  accept_quote: 'Nenhum fornecedor aceita cotação.',
  accept_mapping: 'Nenhum fornecedor aceita mapeamento.',
};

/** With `only`, a form offers the providers that accept it, and the one already chosen. */
export function ProviderPicker({
  only,
  ...props
}: PickerProps & { only?: 'accept_quote' | 'accept_mapping' }): ReactNode {
  const toOption = useCallback(
    (provider: PickerRow<typeof providers.list>) => ({
      ...lookupOption(provider),
      inactive: only && !provider[only],
    }),
    [only],
  );
  const needs = { lack: LACKS[only ?? 'any'], screen: providerScreens.create, search: only && `${only}=1` };
  return <Picker label="Fornecedor" needs={needs} {...useOptions(providers.list, {}, toOption)} {...props} />;
}

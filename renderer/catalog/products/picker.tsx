import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import type { PickerRow } from '@shared/api/core/endpoint';
import { products } from '@shared/api/catalog/products';
import type { ReactNode } from 'react';
import { productScreens } from './screens';

const NEEDS = { lack: 'Ainda não há produtos.', screen: productScreens.create };

export const productOption = ({
  id,
  name,
  provider,
  part_number,
}: PickerRow<typeof products.list>): Option => ({
  value: id,
  label: name,
  detail: [provider.name, part_number].filter(Boolean).join(' · '),
});

export function ProductPicker(props: PickerProps): ReactNode {
  return (
    <Picker label="Produto" needs={NEEDS} {...useOptions(products.list, {}, productOption)} {...props} />
  );
}

import type { Reference } from '@shared/api/core/replies';
import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { productModules } from '@shared/api/catalog/product-modules';
import { useMemo, type ReactNode } from 'react';
import { productModuleScreens } from './screens';

const toOption = ({ id, name }: Reference): Option => ({ value: id, label: name });

/** The modules of one product, and none until it is chosen. */
export function ProductModulePicker({
  productId,
  ...props
}: PickerProps & { productId: number | null }): ReactNode {
  const query = productId ? { product_id: productId, sort: 'name:asc' } : null;
  const { rows, emptyMessage } = useOptions(productModules.list, query, toOption);
  // Another server may ignore the filter.
  const options = useMemo(
    () => rows.filter((module) => module.product_id === productId).map(toOption),
    [rows, productId],
  );
  const needs = {
    lack: 'Este produto ainda não tem módulos.',
    screen: productModuleScreens.create,
    search: `product_id=${productId}`,
  };
  return (
    <Picker
      label="Módulo"
      options={options}
      needs={needs}
      emptyMessage={productId ? emptyMessage : 'Escolha primeiro o produto'}
      {...props}
    />
  );
}

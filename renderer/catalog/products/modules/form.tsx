import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { productModuleForm, productModules } from '@shared/api/catalog/product-modules';
import type { ReactNode } from 'react';
import { ProductPicker } from '../picker';
import { productModuleScreens } from './screens';

export default function ProductModuleForm(): ReactNode {
  const prefilledProduct = usePrefilledId('product_id');
  const form = useRecordForm({
    api: productModules,
    screens: productModuleScreens,
    schema: productModuleForm,
    values: (module) => ({
      name: module?.name,
      product_id: module?.product_id ?? prefilledProduct,
      description: module?.description,
    }),
    doubts: [
      alreadyListed(
        productModules.list,
        ['name', 'product_id'],
        'Este produto já tem um módulo com este nome',
      ),
    ],
    messages: { created: 'Módulo de Produto Criado', updated: 'Módulo de Produto Atualizado' },
  });
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <ProductPicker {...form.field('product_id')} />
      </FieldRow>
      <RichTextField label="Descrição" {...form.field('description')} />
    </FormPage>
  );
}

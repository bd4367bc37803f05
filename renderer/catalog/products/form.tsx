import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { NcmField } from '@renderer/ui/inputs/masked';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { productForm, products } from '@shared/api/catalog/products';
import type { ReactNode } from 'react';
import { ProviderPicker } from '../providers/picker';
import { productScreens } from './screens';

export default function ProductForm(): ReactNode {
  const providerId = usePrefilledId('provider_id');
  const form = useRecordForm({
    api: products,
    screens: productScreens,
    schema: productForm,
    values: (product) => ({
      name: product?.name,
      provider_id: product?.provider_id ?? providerId,
      description: product?.description,
      ncm: product?.ncm,
      sku: product?.sku,
      part_number: product?.part_number,
    }),
    doubts: [
      alreadyListed(
        products.list,
        ['name', 'provider_id'],
        'Este fornecedor já tem um produto com este nome',
      ),
    ],
    messages: { created: 'Produto Criado', updated: 'Produto Atualizado' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <ProviderPicker label="Fabricante" {...form.field('provider_id')} />
      </FieldRow>
      <LongTextField label="Descrição" {...form.field('description')} />
      <FieldRow>
        <NcmField {...form.field('ncm')} />
        <TextField label="SKU" {...form.field('sku')} />
        <TextField label="Part Number" {...form.field('part_number')} />
      </FieldRow>
    </FormPage>
  );
}

import { alreadyListed } from '@renderer/ui/form/doubts';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { TextField } from '@renderer/ui/inputs/text';
import { categories, categoryForm, categoryGroups } from '@shared/api/finance/categories';
import type { ReactNode } from 'react';
import { categoryScreens } from './screens';

export default function CategoryForm(): ReactNode {
  const form = useRecordForm({
    api: categories,
    screens: categoryScreens,
    schema: categoryForm,
    values: (category) => ({
      name: category?.name,
      description: category?.description,
      category_id: category?.category_id,
    }),
    doubts: [alreadyListed(categories.list, ['name'], 'Já existe uma categoria com este nome')],
    messages: { created: 'Categoria Criada' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form} submitLabel={form.editing ? 'Salvar' : 'Criar'}>
      <TextField label="Nome" {...form.field('name')} />
      <TextField label="Descrição" {...form.field('description')} />
      <LookupPicker label="Grupo" clearable endpoint={categoryGroups.list} {...form.field('category_id')} />
    </FormPage>
  );
}

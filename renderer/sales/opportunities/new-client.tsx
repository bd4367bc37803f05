import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { CnpjField } from '@renderer/ui/inputs/masked';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { clientForm, clients, missingTaxId } from '@shared/api/catalog/clients';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { SAME_CNPJ, SAME_NAME } from '../../catalog/clients/doubts';

const schema = v.pick(clientForm, ['name', 'cnpj']);

interface NewClientProps {
  onCreated: (id: number) => void;
  onClose: () => void;
}

export function NewClient({ onCreated, onClose }: NewClientProps): ReactNode {
  const form = useForm({
    schema,
    initial: { name: '', cnpj: '' },
    doubts: [SAME_CNPJ, SAME_NAME],
    check: ({ cnpj }) => [missingTaxId({ kind: 'company', cnpj })],
    submit: (valid, { save }) => save(clients, valid),
    onSaved: ({ id }) => {
      notify('success', 'Cliente Criado');
      onCreated(id);
      onClose();
    },
  });
  return (
    <FormModal form={form} title="Novo cliente" submitLabel="Criar" onClose={onClose}>
      <TextField label="Nome" {...form.field('name')} />
      <CnpjField {...form.field('cnpj')} />
    </FormModal>
  );
}

import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type FieldProps } from '@renderer/ui/form/use-form';
import { CnpjField } from '@renderer/ui/inputs/masked';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { clientForm, clients, missingTaxId } from '@shared/api/catalog/clients';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { Box, Group } from '@mantine/core';
import { AddPart } from '@renderer/ui/record/parts';
import { SAME_CNPJ, SAME_NAME } from '../../catalog/clients/doubts';
import { ClientPicker } from '../../catalog/clients/picker';

const schema = v.pick(clientForm, ['name', 'cnpj']);

interface NewClientProps {
  name: string;
  onCreated: (id: number) => void;
  onClose: () => void;
}

function NewClient({ name, onCreated, onClose }: NewClientProps): ReactNode {
  const form = useForm({
    schema,
    initial: { name, cnpj: '' },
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

interface ClientOrNewProps extends FieldProps<number> {
  /** The name that a new client starts with. */
  company: string | null | undefined;
  disabled?: boolean;
}

export function ClientOrNew({ company, disabled, ...field }: ClientOrNewProps): ReactNode {
  return (
    <Group gap="xs" align="flex-start" wrap="nowrap">
      <Box flex={1}>
        <ClientPicker clearable={!disabled} disabled={disabled} {...field} />
      </Box>
      {!disabled && (
        <Box mt={26}>
          <AddPart
            endpoint={clients.create}
            label="Novo cliente"
            dialog={(close) => <NewClient name={company ?? ''} onCreated={field.onChange} onClose={close} />}
          />
        </Box>
      )}
    </Group>
  );
}

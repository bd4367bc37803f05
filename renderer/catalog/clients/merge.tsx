import { Alert, Button, Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { notifyAndLeave } from '@renderer/ui/notify';
import { Pending } from '@renderer/ui/states';
import { clients, mergeForm, type Client } from '@shared/api/catalog/clients';
import { IconArrowMerge } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { clientOption } from './picker';
import { clientScreens } from './screens';

function MergeDialog({ client, onClose }: { client: Client; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const params = { id: client.id };
  const source = useOptions(clients.list, {}, clientOption);
  const form = useForm({
    schema: mergeForm,
    initial: { into_id: null as number | null },
    submit: (body, { write }) => write(clients.merge, { params, body }),
    onSaved: ({ id }) => {
      notifyAndLeave('Clientes Unidos');
      onClose();
      void navigate(clientScreens.show.to({ id }), { replace: true });
    },
  });
  const { into_id } = form.values;
  const preview = useQuery(clients.previewMerge, into_id ? { params, query: { into_id } } : null);
  const { data } = preview;
  return (
    <FormModal
      form={form}
      title="Unir a outro cliente"
      submitLabel="Unir"
      submitDisabled={!data}
      width={520}
      onClose={onClose}
    >
      <Text>
        O cadastro <strong>{client.name}</strong> será removido, e tudo o que é dele passa ao cliente que
        fica. Isso não pode ser desfeito.
      </Text>
      <Picker
        label="Cliente que fica"
        {...source}
        options={source.options.filter(({ value }) => value !== client.id)}
        {...form.field('into_id')}
      />
      {into_id && !data && <Pending query={preview} lines={1} />}
      {data && (
        <Text>
          {data.records ? `Passam para ele: ${data.records}.` : 'Só os dados do cadastro passam para ele.'}
        </Text>
      )}
      {data && data.users > 0 && (
        <Alert color="yellow">
          Os usuários destes clientes ({data.users}) passam a ver os tickets dos dois.
        </Alert>
      )}
    </FormModal>
  );
}

export function MergeButton({ client }: { client: Client }): ReactNode {
  const [open, setOpen] = useState(false);
  const [mayMerge, mayChange] = [useCan(clients.merge), useCan(clients.update)];
  if (!mayMerge || !mayChange) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconArrowMerge size={15} />} onClick={() => setOpen(true)}>
        Unir
      </Button>
      {open && <MergeDialog client={client} onClose={() => setOpen(false)} />}
    </>
  );
}

import { Alert, Button, Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { notifyAndLeave } from '@renderer/ui/notify';
import { Pending } from '@renderer/ui/states';
import { ticketMerge, ticketMergeForm, type TicketMergePreview } from '@shared/api/support/ticket-merge';
import type { Ticket } from '@shared/api/support/tickets';
import { counted } from '@shared/domain/counts';
import { IconArrowMerge } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ticketScreens } from '../screens';
import { KeptPicker } from './picker';

function Consequences({ preview }: { preview: TicketMergePreview }): ReactNode {
  const { replies, files, activities, expenses, frozen_activities, reopens } = preview;
  const parts = [
    'a descrição',
    replies && counted(replies, 'interação', 'interações'),
    files && counted(files, 'arquivo', 'arquivos'),
    activities && counted(activities, 'atividade', 'atividades'),
    expenses && counted(expenses, 'despesa', 'despesas'),
    'as pessoas',
    'os próximos e-mails',
  ].filter((part) => typeof part === 'string');
  return (
    <>
      <Text>
        Passam para ele {new Intl.ListFormat('pt-BR').format(parts)}.
        {activities > 0 && ' As horas passam a contar no contrato dele.'}
        {reopens && ' Ele será reaberto.'}
      </Text>
      {frozen_activities > 0 && (
        <Alert color="yellow">
          As horas de mês fechado ou já faturadas ficam neste ticket:{' '}
          {counted(frozen_activities, 'atividade', 'atividades')}.
        </Alert>
      )}
    </>
  );
}

function MergeDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const params = { id: ticket.id };
  const form = useForm({
    schema: ticketMergeForm,
    initial: { into_id: null as number | null },
    submit: (body, { write }) => write(ticketMerge.merge, { params, body }),
    onSaved: ({ id }) => {
      notifyAndLeave('Tickets Unidos');
      void navigate(ticketScreens.show.to({ id }), { replace: true });
    },
  });
  const { into_id } = form.values;
  const preview = useQuery(ticketMerge.preview, into_id ? { params, query: { into_id } } : null);
  return (
    <FormModal
      form={form}
      title="Unir a outro ticket"
      submitLabel="Unir"
      submitDisabled={!preview.data}
      width={520}
      onClose={onClose}
    >
      <Text>
        O ticket <strong>#{ticket.id}</strong> será fechado como duplicado, e a conversa continua em outro do
        mesmo cliente. Isso não pode ser desfeito.
      </Text>
      <KeptPicker duplicate={ticket} {...form.field('into_id')} />
      {into_id &&
        (preview.data ? <Consequences preview={preview.data} /> : <Pending query={preview} lines={1} />)}
    </FormModal>
  );
}

export function MergeButton({ ticket }: { ticket: Ticket }): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    useCan(ticketMerge.merge) && (
      <>
        <Button variant="default" leftSection={<IconArrowMerge size={15} />} onClick={() => setOpened(true)}>
          Unir
        </Button>
        {opened && <MergeDialog ticket={ticket} onClose={() => setOpened(false)} />}
      </>
    )
  );
}

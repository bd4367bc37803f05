import { Group, Text } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { confirm } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import {
  acceptMailForm,
  INCOMING_REASONS,
  INCOMING_STATUSES,
  mailbox,
  type IncomingMail,
  type IncomingStatus,
} from '@shared/api/support/mailbox';
import { IconCheck, IconDownload, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';

const STATUS_OPTIONS = optionsOf(INCOMING_STATUSES);

const COLORS: Record<IncomingStatus, string> = {
  waiting: 'yellow',
  accepted: 'green',
  ignored: 'gray',
  discarded: 'gray',
};

const subjectOf = ({ subject }: IncomingMail): string => subject || '(sem assunto)';

function AcceptModal({ message, onClose }: { message: IncomingMail; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: acceptMailForm,
    initial: { client_id: null as number | null },
    submit: (body, { write }) => write(mailbox.accept, { params: { id: message.id }, body }),
    onSaved({ ticket_id }) {
      notify('success', `A mensagem está no ticket #${ticket_id}`);
      onClose();
    },
  });
  return (
    <FormModal form={form} title={subjectOf(message)} submitLabel="Levar ao ticket" onClose={onClose}>
      <Text size="sm" lineClamp={12} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {message.excerpt}
      </Text>
      <ClientPicker label="Cliente" {...form.field('client_id')} />
      <Text size="xs" c="dimmed">
        Os usuários do cliente verão a mensagem e os anexos.
        {message.reason !== 'staff' &&
          ` Os próximos e-mails de ${message.sender} irão direto para este cliente.`}
      </Text>
    </FormModal>
  );
}

function Actions({ message }: { message: IncomingMail }): ReactNode {
  const params = { id: message.id };
  const [accepting, setAccepting] = useState(false);
  const save = useAction(() => download(() => call(mailbox.original, { params })));
  const discard = useWrite(async ({ write }) => {
    const question = { title: 'Descartar este e-mail?', detail: 'Ele não irá para nenhum ticket.' };
    if (await confirm({ ...question, confirm: 'Descartar', danger: true }))
      await write(mailbox.discard, { params });
  });
  return (
    <Group gap={2} wrap="nowrap" justify="flex-end">
      {message.acceptable && (
        <IconButton label="Escolher cliente" icon={IconCheck} onClick={() => setAccepting(true)} />
      )}
      {message.status === 'waiting' && (
        <IconButton label="Descartar" icon={IconTrash} onClick={discard.run} />
      )}
      <IconButton label="Baixar original" icon={IconDownload} loading={save.running} onClick={save.run} />
      {accepting && <AcceptModal message={message} onClose={() => setAccepting(false)} />}
    </Group>
  );
}

const COLUMNS: Column<IncomingMail>[] = [
  { header: 'Mensagem', sort: 'subject', cell: subjectOf, detail: (row) => row.sender },
  {
    header: 'Recebido em',
    sort: 'id',
    width: 140,
    kind: 'figures',
    cell: (row) => formatMoment(row.created_at),
  },
  {
    header: 'Status',
    sort: 'status',
    width: 124,
    cell: ({ status }) => <Badge color={COLORS[status]}>{INCOMING_STATUSES[status]}</Badge>,
  },
  {
    header: 'Detalhes',
    width: '32%',
    kind: 'wrap',
    cell: ({ reason, ticket_id }) =>
      ticket_id ? `Ticket #${ticket_id}` : reason && INCOMING_REASONS[reason],
  },
  { header: 'Ações', width: 124, kind: 'actions', cell: (row) => <Actions message={row} /> },
];

export default function ReceivedMail(): ReactNode {
  const list = useList(mailbox.list, { sort: 'id:desc', refreshMs: 5000 });
  return (
    <ListPage list={list} columns={COLUMNS} screens={{}}>
      <Picker<IncomingStatus>
        label="Status"
        options={STATUS_OPTIONS}
        {...list.filter<IncomingStatus>('status')}
      />
    </ListPage>
  );
}

import { Group } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { confirm } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import {
  INCOMING_REASONS,
  INCOMING_STATUSES,
  mailbox,
  type IncomingMail,
  type IncomingStatus,
} from '@shared/api/support/mailbox';
import { IconCheck, IconEyeCheck, IconDownload, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Review } from './review';

const STATUS_OPTIONS = optionsOf(INCOMING_STATUSES);

const COLORS: Record<IncomingStatus, string> = {
  waiting: 'yellow',
  accepted: 'green',
  ignored: 'gray',
  discarded: 'gray',
};

const subjectOf = ({ subject }: IncomingMail): string => subject || '(sem assunto)';

function Actions({ message }: { message: IncomingMail }): ReactNode {
  const params = { id: message.id };
  const [accepting, setAccepting] = useState(false);
  const save = useAction(() => download(() => call(mailbox.original, { params })));
  const discard = useWrite(async ({ write }) => {
    const question = { title: 'Descartar este e-mail?', detail: 'Ele não irá para nenhum ticket.' };
    if (await confirm({ ...question, confirm: 'Descartar', danger: true }))
      await write(mailbox.discard, { params });
  });
  const reviewAgain = useWrite(async ({ write }) =>
    notify('success', (await write(mailbox.reviewAgain, { params })).message),
  );
  return (
    <Group gap={2} wrap="nowrap" justify="flex-end">
      {message.acceptable && (
        <IconButton label="Escolher cliente" icon={IconCheck} onClick={() => setAccepting(true)} />
      )}
      {message.always_accepted && message.status === 'accepted' && (
        <IconButton label="Voltar a revisar este remetente" icon={IconEyeCheck} onClick={reviewAgain.run} />
      )}
      {message.status === 'waiting' && (
        <IconButton label="Descartar" icon={IconTrash} onClick={discard.run} />
      )}
      <IconButton label="Baixar original" icon={IconDownload} loading={save.running} onClick={save.run} />
      {accepting && <Review message={message} onClose={() => setAccepting(false)} />}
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

import { Group } from '@mantine/core';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { confirm } from '@renderer/ui/confirm';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { mail, MAIL_STATUSES, type MailStatus, type OutgoingMail } from '@shared/api/platform/mail';
import { IconMailOff, IconRefresh, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { mailScreens } from './screens';
import { MailStatusBadge } from './status';

const STATUS_OPTIONS = optionsOf(MAIL_STATUSES);

function Actions({ message: { id, recipient } }: { message: OutgoingMail }): ReactNode {
  const retry = useWrite(({ write }) => write(mail.retry, { params: { id } }));
  const discard = useWrite(async ({ write }) => {
    const question = { title: 'Descartar este e-mail?', detail: `Ele não será enviado para ${recipient}.` };
    if (await confirm({ ...question, confirm: 'Descartar', danger: true }))
      await write(mail.discard, { params: { id } });
  });
  return (
    <Group gap={2} wrap="nowrap" justify="flex-end">
      <IconButton label="Tentar agora" icon={IconRefresh} loading={retry.running} onClick={retry.run} />
      <IconButton label="Descartar" icon={IconTrash} onClick={discard.run} />
    </Group>
  );
}

function progressOf({ status, error, attempts, sent_at, next_attempt_at }: OutgoingMail): string | null {
  if (status === 'sent') return `Aceito pelo servidor em ${formatMoment(sent_at)}`;
  if (!error || !next_attempt_at) return error;
  return `${error} · ${attempts + 1}ª tentativa em ${formatMoment(next_attempt_at)}`;
}

const COLUMNS: Column<OutgoingMail>[] = [
  { header: 'Mensagem', sort: 'subject', cell: (row) => row.subject, detail: (row) => row.recipient },
  {
    header: 'Criado em',
    sort: 'id',
    width: 140,
    kind: 'figures',
    cell: (row) => formatMoment(row.created_at),
  },
  {
    header: 'Status',
    sort: 'status',
    width: 124,
    cell: ({ status }) => <MailStatusBadge status={status} />,
  },
  { header: 'Detalhes', width: '36%', kind: 'wrap', cell: progressOf },
  {
    header: 'Ações',
    width: 92,
    kind: 'actions',
    cell: (row) => (row.open ? <Actions message={row} /> : <></>),
  },
];

export default function MailQueue(): ReactNode {
  const navigate = useNavigate();
  const list = useList(mail.list, { sort: 'id:desc', refreshMs: 3000 });
  const { data } = useQuery(mail.settings, {});
  const notice = data && !data.settings?.active && (
    <Notice
      tone="warning"
      icon={IconMailOff}
      action={
        <NoticeAction onClick={() => void navigate(mailScreens.settings.to())}>Configurar</NoticeAction>
      }
    >
      O envio de e-mails não está ativo. Nenhuma mensagem sai enquanto isso.
    </Notice>
  );
  return (
    <ListPage
      list={list}
      columns={COLUMNS}
      screens={{}}
      above={notice}
      tone={({ status }) => (status === 'failed' ? 'negative' : undefined)}
    >
      <Picker<MailStatus> label="Status" options={STATUS_OPTIONS} {...list.filter<MailStatus>('status')} />
    </ListPage>
  );
}

import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { Ago } from '@renderer/ui/ago';
import { Badge } from '@renderer/ui/badges';
import { confirm } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { IconButton } from '@renderer/ui/links';
import { notify, showFailure } from '@renderer/ui/notify';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { NoticeAction } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import { showsImage } from '@shared/api/core/rich-text';
import { mail } from '@shared/api/platform/mail';
import {
  ticketInteractions,
  type MailFailure,
  type TicketInteraction,
} from '@shared/api/support/ticket-interactions';
import { tickets, type TicketFile } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { IconClock, IconDots, IconEyeOff, IconLock, IconMailDown, IconPaperclip } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useIsStaff } from '../viewer';
import classes from './conversation.module.css';

interface Props {
  interaction: TicketInteraction;
}

function History({ interaction: { quoted, attachments } }: Props): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <div className={classes.history}>
      <Button
        variant="subtle"
        color="gray"
        size="compact-xs"
        aria-expanded={opened}
        leftSection={<IconDots size={14} />}
        onClick={() => setOpened(!opened)}
      >
        {opened ? 'Ocultar texto citado' : 'Mostrar texto citado'}
      </Button>
      {opened && <RichText html={quoted} files={attachments} />}
    </div>
  );
}

function Failure({ failure: { id, recipient, error, status } }: { failure: MailFailure }): ReactNode {
  const retry = useWrite(({ write }) => write(mail.retry, { params: { id } }));
  const mayRetry = useCan(mail.retry) && (status === 'failed' || status === 'queued');
  const isWaiting = status === 'queued' || status === 'sending';
  return (
    <p className={classes.undelivered}>
      O e-mail para {recipient} {isWaiting ? 'ainda não saiu, e será tentado de novo' : 'não foi enviado'}.{' '}
      {error} {mayRetry && <NoticeAction onClick={retry.run}>Tentar agora</NoticeAction>}
    </p>
  );
}

function MakeInternal({ interaction: { id, ticket_id } }: Props): ReactNode {
  const hide = useWrite(async ({ write }) => {
    const agreed = await confirm({
      title: 'Tornar esta resposta uma nota interna?',
      detail:
        'O cliente deixa de ver o texto e os arquivos, e os e-mails que ainda não saíram são cancelados. Não é possível desfazer.',
      confirm: 'Tornar interna',
    });
    if (!agreed) return;
    const params = { id: ticket_id, interactionId: id };
    const { already_mailed: gone } = await write(ticketInteractions.makeInternal, { params });
    if (gone.length === 0) notify('success', 'A resposta agora é uma nota interna');
    else showFailure(`A resposta agora é interna, mas o e-mail já tinha saído para ${gone.join(', ')}.`);
  });
  return <IconButton label="Tornar nota interna" icon={IconEyeOff} size="sm" onClick={hide.run} />;
}

export function Message({ interaction }: Props): ReactNode {
  const { ticket_id, user, text, quoted, internal, from_client, time_total, attachments, original } =
    interaction;
  const isStaff = useIsStaff();
  const mayHide = useCan(ticketInteractions.makeInternal) && !internal;
  const save = useAction((file: TicketFile) =>
    download(async () => {
      const fresh = (await call(tickets.show, { params: { id: ticket_id } })).attachments;
      return { name: file.name, url: (fresh.find(({ id }) => id === file.id) ?? file).url };
    }),
  );
  const saveOriginal = useAction(() =>
    download(() =>
      call(ticketInteractions.original, { params: { id: ticket_id, interactionId: interaction.id } }),
    ),
  );
  const listed = attachments?.filter(
    ({ content_id }) => !content_id || !showsImage(`${text}${quoted}`, content_id),
  );
  return (
    <article
      className={classes.message}
      data-internal={internal || undefined}
      data-client={from_client || undefined}
    >
      <div className={classes.byline}>
        <strong>{user?.name ?? 'Anônimo'}</strong>
        {isStaff && from_client && <Badge>Cliente</Badge>}
        {!!interaction.merged_from && <Badge>Abertura do ticket #{interaction.merged_from}</Badge>}
        {!!internal && (
          <span className={classes.lock}>
            <IconLock size={14} /> Nota interna
          </span>
        )}
        {!!time_total && (
          <span className="figures">
            <IconClock size={14} /> {formatDuration(time_total)}
          </span>
        )}
        <Ago moment={interaction.created_at} />
        {original && (
          <IconButton
            label="Baixar o e-mail original"
            icon={IconMailDown}
            size="sm"
            onClick={saveOriginal.run}
          />
        )}
        {mayHide && <MakeInternal interaction={interaction} />}
      </div>
      <RichText html={text} files={attachments} />
      {quoted && <History interaction={interaction} />}
      {listed?.map((file) => (
        <Button
          key={file.id}
          variant="default"
          mt={8}
          mr={6}
          maw="100%"
          leftSection={<IconPaperclip size={14} />}
          onClick={() => save.run(file)}
        >
          {file.name}
        </Button>
      ))}
      {interaction.mail_failures?.map((failure) => (
        <Failure key={failure.id} failure={failure} />
      ))}
    </article>
  );
}

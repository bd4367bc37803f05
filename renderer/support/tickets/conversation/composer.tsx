import { Button, FileButton, Loader, Switch } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { useDropZone } from '@renderer/ui/files/use-drop-zone';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { IconButton } from '@renderer/ui/links';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { savedReplies } from '@shared/api/support/saved-replies';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets, type Ticket } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { IconClock, IconFile, IconMessages, IconPaperclip, IconX } from '@tabler/icons-react';
import { useLayoutEffect, useRef, type ClipboardEvent, type ReactNode } from 'react';
import { InsertSavedReply } from '../../saved-replies/insert-button';
import { useRecipientsHint } from '../recipients';
import { useIsStaff } from '../viewer';
import classes from './conversation.module.css';
import { MOVES } from './moves';
import { useCrossing } from './use-crossing';
import { useReply } from './use-reply';
import { useReplyFiles } from './use-reply-files';

const TIMED_REFRESH_MS = 30_000;

function Files({ ticketId }: { ticketId: number }): ReactNode {
  const { files, remove, retry } = useReplyFiles(ticketId);
  return files.map((file) => (
    <div key={file.key} className={classes.line}>
      <IconFile size={15} />
      {file.upload.name}
      {file.failure && (
        <>
          <span role="alert" className={classes.failure}>
            A mensagem foi enviada, mas este arquivo não. {file.failure}
          </span>
          <NoticeAction onClick={() => retry(file)}>Tentar de novo</NoticeAction>
        </>
      )}
      {file.interactionId && !file.failure ? (
        <Loader size={14} role="status" aria-label="Enviando" />
      ) : (
        <IconButton
          label={`Retirar ${file.upload.name}`}
          icon={IconX}
          size="sm"
          onClick={() => remove(file)}
        />
      )}
    </div>
  ));
}

function Times({ ticketId, form }: { ticketId: number; form: ReturnType<typeof useReply> }): ReactNode {
  const input = useCan(ticketInteractions.timed) ? { params: { id: ticketId } } : null;
  const { data: timed } = useQuery(ticketInteractions.timed, input, { refreshMs: TIMED_REFRESH_MS });
  const { timestamp_start, timestamp_end } = form.values;
  if (timed?.timestamp_start && !timestamp_start && !timestamp_end) {
    return (
      <div className={classes.line}>
        <IconClock size={15} />
        {timed.timestamp_end
          ? `O tempo que você já registrou neste ticket (${formatDuration(timed.time_total ?? 0)}) acompanha esta mensagem.`
          : 'O timer está contando neste ticket, e o tempo dele acompanha esta mensagem.'}
      </div>
    );
  }
  return (
    <div className={classes.times}>
      <DateTimeField label="Início" {...form.field('timestamp_start')} />
      <DateTimeField label="Fim" start={timestamp_start} {...form.field('timestamp_end')} />
    </div>
  );
}

function SavedReplies({ ticketId, text }: { ticketId: number; text: FieldProps<string> }): ReactNode {
  // The person may go on typing while the reply is fetched.
  const latest = useRef(text);
  useLayoutEffect(() => void (latest.current = text));
  function append(html: string): void {
    const { id = '', value, onChange } = latest.current;
    onChange((value ?? '') + html);
    document.getElementById(id)?.focus();
  }
  return useCan(savedReplies.filled) && <InsertSavedReply ticketId={ticketId} onInsert={append} />;
}

export function Composer({ ticket }: { ticket: Ticket }): ReactNode {
  const isStaff = useIsStaff();
  const moves = useCan(tickets.update) ? MOVES[ticket.status_id] : [];
  const crossing = useCrossing(ticket.id);
  const form = useReply(ticket.id, crossing);
  const { add, reading } = useReplyFiles(ticket.id);
  const resetPicker = useRef<() => void>(null);
  const internal = form.field('internal');
  const recipientsHint = useRecipientsHint(ticket.id);
  const staffHint = internal.value ? 'Só a equipe vê esta nota' : recipientsHint;

  function choose(chosen: File[]): void {
    if (!form.saving) add(chosen);
    resetPicker.current?.();
  }
  const dropZone = useDropZone(choose);
  function paste({ clipboardData }: ClipboardEvent): void {
    // Office programs put a picture of the copied text beside the text itself.
    if (!clipboardData.types.includes('text/rtf')) choose([...clipboardData.files]);
  }

  return (
    <form
      noValidate
      aria-label="Responder"
      className={classes.composer}
      data-internal={internal.value || undefined}
      onSubmit={form.onSubmit}
      {...dropZone}
      onPaste={paste}
    >
      <fieldset disabled={form.saving}>
        {isStaff && (
          <div className={classes.audience}>
            <Switch
              label="Nota interna"
              size="xs"
              color="yellow.8"
              checked={!!internal.value}
              onChange={() => internal.onChange(!internal.value)}
            />
            <span>{staffHint}</span>
          </div>
        )}
        {isStaff && form.values.text && crossing.notice && (
          <Notice
            tone="warning"
            icon={IconMessages}
            action={<NoticeAction onClick={crossing.catchUp}>Já li</NoticeAction>}
          >
            {crossing.notice}.
          </Notice>
        )}
        <RichTextField
          compact
          hideLabel
          label="Interação"
          placeholder="Escreva sua mensagem"
          {...form.field('text')}
        />
        <Files ticketId={ticket.id} />
        {isStaff && <Times ticketId={ticket.id} form={form} />}
        <div className={classes.buttons}>
          <FileButton multiple resetRef={resetPicker} onChange={choose}>
            {(props) => (
              <Button {...props} variant="default" leftSection={<IconPaperclip size={15} />}>
                Arquivo
              </Button>
            )}
          </FileButton>
          <SavedReplies ticketId={ticket.id} text={form.field('text')} />
          <div className={classes.sending}>
            {/* First in the form, so that Enter in a field never changes the status. */}
            <Button type="submit" loading={form.saving} disabled={reading}>
              Enviar
            </Button>
            {moves?.map(({ to, label }) => (
              <Button key={to} type="submit" value={to} variant="default" disabled={reading}>
                {label}
              </Button>
            ))}
          </div>
        </div>
      </fieldset>
    </form>
  );
}

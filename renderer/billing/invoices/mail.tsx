import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import type { Invoice } from '@shared/api/billing/invoices';
import { invoiceLetter, LETTER_KINDS, LETTER_STATUSES, type Letter } from '@shared/api/billing/letters';
import { recipients } from '@shared/api/core/recipients';
import { IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { announceAndClose } from '../../work/policies/editing';
import classes from '../billing.module.css';
import { isStopped, LetterBadge, MAIL_REFRESH_MS, MailOffNotice } from '../letters/status';
import { Hint, useDialog, type OpenDialog } from '../parts';

/** Still to be paid, and the client has not got it. A company that sends no mail at all is not nagged. */
export const isUndelivered = ({ status, mail_status }: Invoice): boolean =>
  (status === 'open' || status === 'overdue') &&
  !!mail_status &&
  mail_status !== 'mail_off' &&
  isStopped(mail_status);

function SendDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const letters = useQuery(invoiceLetter.list, { params: { id } }).data;
  const form = useForm({
    schema: v.object({ to: recipients }),
    initial: { to: letters?.to.join(', ') ?? '' },
    submit: ({ to }, { write }) => write(invoiceLetter.send, { params: { id }, body: { to: to.join() } }),
    onSaved: announceAndClose('A fatura entrou na fila de envio', onClose),
  });
  return (
    <FormModal
      form={form}
      title="Enviar a fatura"
      submitLabel="Enviar"
      submitDisabled={!letters?.mail_configured}
      onClose={onClose}
    >
      {letters?.mail_configured === false && <MailOffNotice />}
      <TextField
        label="Para"
        description="Separe os e-mails com vírgula. Vale só para este envio."
        inputMode="email"
        {...form.field('to')}
      />
    </FormModal>
  );
}

export function Undelivered({ invoice, open }: { invoice: Invoice; open: OpenDialog }): ReactNode {
  const { id, mail_status } = invoice;
  const maySend = useCan(invoiceLetter.send);
  return (
    <ul className={classes.remarks}>
      <li data-blocks>
        <IconMailOff size={15} />
        <span>
          O e-mail não foi enviado{mail_status && ` (${LETTER_STATUSES[mail_status].toLowerCase()})`}.{' '}
          {maySend && (
            <button type="button" onClick={() => open((close) => <SendDialog id={id} onClose={close} />)}>
              Enviar de novo
            </button>
          )}
        </span>
      </li>
    </ul>
  );
}

const COLUMNS: Column<Letter>[] = [
  {
    header: 'Para',
    cell: ({ recipient }) => recipient,
    detail: ({ kind, created_at, user }) =>
      [LETTER_KINDS[kind], formatMoment(created_at), user?.name].filter(Boolean).join(' · '),
  },
  { header: 'Situação', width: 156, cell: ({ status }) => <LetterBadge status={status} /> },
];

export function InvoiceMail({ invoice: { id, status } }: { invoice: Invoice }): ReactNode {
  const query = useQuery(invoiceLetter.list, { params: { id } }, { refreshMs: MAIL_REFRESH_MS });
  const maySend = useCan(invoiceLetter.send) && status !== 'cancelled';
  const [dialog, open] = useDialog();
  const letters = query.data?.data;
  const send = maySend && letters && (
    <Button variant="default" onClick={() => open((close) => <SendDialog id={id} onClose={close} />)}>
      {letters.length > 0 ? 'Enviar de novo' : 'Enviar'}
    </Button>
  );
  return (
    <Section title="E-mails" actions={send}>
      {!letters && <Pending query={query} lines={2} />}
      {letters?.length === 0 && <SectionNote>Nenhum e-mail enviado</SectionNote>}
      {letters && letters.length > 0 && (
        <DataTable
          label="E-mails"
          columns={COLUMNS}
          rows={letters}
          below={({ error }) => error && <Hint>{error}</Hint>}
        />
      )}
      {dialog}
    </Section>
  );
}

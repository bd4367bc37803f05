import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { Section } from '@renderer/ui/record/section';
import { LIMITS } from '@shared/api/core/limits';
import type { orderMail } from '@shared/api/sales/order-mail';
import type { proposalMail } from '@shared/api/sales/proposal-mail';
import type { SentEmail } from '@shared/api/sales/sent-emails';
import { useEffect, useState, type ReactNode } from 'react';
import { MailStatusBadge } from '../../platform/mail/status';

export const EMAIL_SENT = 'Email Enviado com Sucesso';

const FIRST_ATTEMPT_REFRESH_MS = 1000;
const REFRESH_MS = 30_000;

const COLUMNS: Column<SentEmail>[] = [
  { header: 'Para', kind: 'wrap', cell: (email) => email.recipient, detail: (email) => email.error },
  { header: 'Situação', width: 116, cell: (email) => <MailStatusBadge status={email.status} /> },
  {
    header: 'Solicitado em',
    width: 148,
    kind: 'figures',
    cell: (email) => formatMoment(email.created_at),
    detail: (email) => email.user?.name,
  },
];

const isUntried = ({ status, error }: SentEmail): boolean =>
  !error && (status === 'queued' || status === 'sending');

function outcomeOf(emails: SentEmail[]): 'sent' | 'unsent' | null {
  if (emails.length === 0 || emails.some(isUntried)) return null;
  return emails.every(({ status }) => status === 'sent') ? 'sent' : 'unsent';
}

interface SentEmailsProps {
  endpoint: typeof orderMail.emails | typeof proposalMail.emails;
  id: number;
  queued: number[];
}

/** A record's e-mails. It tells how those just `queued` went, once the mail server has answered. */
export function SentEmails({ endpoint, id, queued }: SentEmailsProps): ReactNode {
  const [hurried, setHurried] = useState(false);
  const input = useCan(endpoint) ? { params: { id }, query: { perPage: LIMITS.perPage } } : null;
  const refreshMs = hurried ? FIRST_ATTEMPT_REFRESH_MS : REFRESH_MS;
  const emails = useQuery(endpoint, input, { refreshMs }).data?.data ?? [];
  if (hurried !== emails.some(isUntried)) setHurried(!hurried);

  const outcome = outcomeOf(emails.filter((email) => queued.includes(email.id)));
  useEffect(() => {
    if (outcome === 'sent') notify('success', EMAIL_SENT);
    if (outcome === 'unsent')
      notify('error', 'Há e-mail que não foi enviado. Veja o motivo em E-mails, nesta página.');
  }, [outcome]);

  return (
    emails.length > 0 && (
      <Section title="E-mails" count={emails.length}>
        <DataTable label="E-mails" rows={emails} columns={COLUMNS} />
      </Section>
    )
  );
}

import { Button, Group } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { confirm } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import listClasses from '@renderer/ui/list/list.module.css';
import { monthAround } from '@renderer/ui/list/periods';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { DateRange } from '@renderer/ui/report/date-range';
import type { Report } from '@renderer/ui/report/use-report';
import { Empty, Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import { clientStatements, type ClientStatementRow } from '@shared/api/billing/client-statements';
import type { Reply } from '@shared/api/core/endpoint';
import { formatDays, type DayRange } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { IconDownload, IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { isStopped, LetterBadge, MAIL_REFRESH_MS, MailOffNotice } from '../letters/status';
import { Hint } from '../parts';

const COLUMNS: Column<ClientStatementRow>[] = [
  {
    header: 'Cliente',
    cell: ({ client }) => client.name,
    detail: ({ to }) => to.join(', ') || 'Sem destinatários',
  },
  {
    header: 'Envio',
    width: 148,
    cell: ({ emails }) => {
      const letter = emails.find(({ status }) => isStopped(status)) ?? emails[0];
      return letter && <LetterBadge status={letter.status} />;
    },
  },
  { header: 'Horas', kind: 'number', width: 100, cell: ({ seconds }) => formatExactly(seconds) },
  {
    header: 'Despesas',
    kind: 'number',
    width: 120,
    cell: ({ expenses }) => expenses > 0 && formatMoney(expenses),
  },
];

const periodOf = ({ from, to }: DayRange): { start_date: string; end_date: string } => ({
  start_date: from,
  end_date: to,
});

function announce({ queued, already_sent, no_recipient }: Reply<typeof clientStatements.send>): void {
  const parts = [
    counted(queued.length, 'demonstrativo na fila de envio', 'demonstrativos na fila de envio'),
    already_sent.length > 0 && counted(already_sent.length, 'já enviado', 'já enviados'),
    no_recipient.length > 0 && `${no_recipient.length} sem destinatários`,
  ];
  notify(no_recipient.length > 0 ? 'warning' : 'success', parts.filter(Boolean).join(' · '));
}

export default function StatementList(): ReactNode {
  const [dates, setDates] = useKeptForVisit<Report['dates']>('statements:dates', monthAround(today(), -1));
  const range = dates.from && dates.to && dates.from <= dates.to ? { from: dates.from, to: dates.to } : null;
  const query = useQuery(clientStatements.list, range && { query: periodOf(range) }, {
    refreshMs: MAIL_REFRESH_MS,
  });
  const rows = query.data?.data;
  const maySend = useCan(clientStatements.send);
  const canMail = Boolean(query.data?.mail_configured);

  const save = useAction((period: DayRange, one?: ClientStatementRow) =>
    download(() =>
      call(clientStatements.pdf, { query: { ...periodOf(period), client_ids: one && [one.client.id] } }),
    ),
  );
  const send = useWrite(async ({ write }, period: DayRange, one?: ClientStatementRow) => {
    const title = one ? `Enviar a ${one.client.name}?` : 'Enviar a todos os clientes?';
    const to = one ? `para ${one.to.join(', ')}` : 'a quem ainda não o recebeu';
    const detail = `O demonstrativo de ${formatDays(period)} segue ${to}. Ele tem as horas e as despesas, sem preços.`;
    if (!(await confirm({ title, detail, confirm: 'Enviar' }))) return;
    announce(
      await write(clientStatements.send, {
        body: { ...periodOf(period), client_ids: one && [one.client.id] },
      }),
    );
  });

  const rowActions = (period: DayRange): Column<ClientStatementRow> => ({
    header: 'Ações',
    kind: 'actions',
    width: 104,
    cell: (row) => (
      <Group gap={2} wrap="nowrap">
        <IconButton
          label={`Baixar o PDF de ${row.client.name}`}
          icon={IconDownload}
          onClick={() => save.run(period, row)}
        />
        {maySend && canMail && row.to.length > 0 && (
          <IconButton
            label={`Enviar a ${row.client.name}`}
            icon={IconSend}
            onClick={() => send.run(period, row)}
          />
        )}
      </Group>
    ),
  });
  const isEmpty = !rows?.length;
  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<IconDownload size={15} />}
        disabled={isEmpty}
        loading={save.running}
        onClick={() => range && save.run(range)}
      >
        Baixar todos
      </Button>
      {maySend && (
        <Button disabled={isEmpty || !canMail} onClick={() => range && send.run(range)}>
          Enviar a todos
        </Button>
      )}
    </>
  );
  return (
    <Page actions={actions}>
      <div className={listClasses.filters} role="search" aria-label="Filtros">
        <DateRange dates={dates} setDates={setDates} range={range} />
      </div>
      {rows && maySend && !canMail && <MailOffNotice />}
      {range && !rows && <Pending query={query} />}
      {rows?.length === 0 && <Empty hint="Nenhum cliente tem horas, despesas ou contrato neste período." />}
      {range && rows && !isEmpty && (
        <div className={listClasses.rows}>
          <DataTable
            label="Demonstrativos"
            columns={[...COLUMNS, rowActions(range)]}
            rows={rows}
            below={({ emails }) => {
              const error = emails.find((letter) => letter.error)?.error;
              return error && <Hint>{error}</Hint>;
            }}
            totals={{
              Horas: formatExactly(sumOf(rows, ({ seconds }) => seconds)),
              Despesas: formatMoney(sumOf(rows, ({ expenses }) => expenses)),
            }}
          />
        </div>
      )}
    </Page>
  );
}

// The client reads this: it holds no interaction, description, executor, team or cost centre.
import type { Content } from 'pdfmake/interfaces';
import { formatDays, type DayRange } from '@shared/domain/calendar';
import { formatScaled } from '@shared/domain/money';
import { dayOf } from '@shared/domain/time';
import { findRecord, missingReference } from '../../../core/records';
import { refusal } from '../../../core/refusals';
import { can, type SignedInScope } from '../../../core/scope';
import { fileNamePart } from '../../../http/offer-file';
import type { ExportFile } from '../../../http/route';
import { pdfDocument } from '../../../platform/pdf/document';
import { pdfRichText } from '../../../platform/pdf/rich-text';
import { MAX_PDF_ROWS, pdfSection } from '../../../platform/pdf/table';
import { senderName } from '../../../platform/mail/settings';
import { renderPdfText } from '../../../platform/texts/pdf/render';
import { statementSections } from './pdf-sections';
import { onDays, reportedTickets } from './queries';
import { HOURS_COLUMNS } from './sheet';
import { readStatement } from './statement';

const NEEDS_ALL_HOURS =
  'O PDF traz o saldo do contrato, que soma as horas de todos. Peça-o a quem pode ver as horas de todos.';

async function ticketsSection(scope: SignedInScope, client_id: number, range: DayRange): Promise<Content> {
  const query = { client_id, timestamp_start: range.from, timestamp_end: range.to };
  const rows = await reportedTickets(scope, query)
    .limit(MAX_PDF_ROWS + 1)
    .execute();
  if (rows.length === 0) return { text: 'Nenhum ticket foi aberto ou atendido no período.', marginTop: 16 };
  const moved = { title: 'Ticket transferido', user_name: '', status_name: '' };
  return pdfSection(
    'Tickets',
    [
      { header: '#', kind: 'integer', value: (row) => row.id },
      { header: 'Título', width: 50, value: (row) => row.title },
      { header: 'Solicitante', width: 28, value: (row) => row.user_name },
      { header: 'Status', width: 20, value: (row) => row.status_name },
      { header: 'Criado em', kind: 'day', value: (row) => dayOf(row.created_at, scope.zone) },
      ...HOURS_COLUMNS,
    ],
    rows.map((row) => (row.client_id === client_id ? row : { ...row, ...moved })),
  );
}

/** Everyone's, whatever expenses the actor may list: the client needs them all, and no row says whose it is. */
async function expensesSection(scope: SignedInScope, clientId: number, range: DayRange): Promise<Content> {
  const rows = await scope.db
    .selectFrom('expenses')
    .innerJoin('tickets', 'tickets.id', 'expenses.ticket_id')
    .innerJoin('expense_types as types', 'types.id', 'expenses.type_id')
    .select(['day', 'ticket_id', 'amount', 'distance', 'tickets.title', 'types.name'])
    .where('tickets.client_id', '=', clientId)
    .where(onDays('day', range))
    .orderBy('day')
    .orderBy('expenses.id')
    .limit(MAX_PDF_ROWS + 1)
    .execute();
  return pdfSection(
    'Despesas',
    [
      { header: 'Data', kind: 'day', value: (row) => row.day },
      { header: 'Ticket', width: 44, value: (row) => `#${row.ticket_id} ${row.title}` },
      {
        header: 'Tipo',
        value: ({ name, distance }) =>
          distance === null ? name : `${name} (${formatScaled(distance, 2)} km)`,
      },
      { header: 'Valor (R$)', kind: 'money', total: true, value: (row) => row.amount },
    ],
    rows,
  );
}

export async function clientReport(
  scope: SignedInScope,
  clientId: number,
  range: DayRange,
): Promise<ExportFile> {
  if (!can(scope, 'activities.all')) throw refusal(403, 'FORBIDDEN', NEEDS_ALL_HOURS);
  const client = await findRecord(scope, 'clients', clientId);
  if (!client) throw missingReference('client_id');
  const values = { cliente: client.name, periodo: formatDays(range), empresa: await senderName(scope) };
  const bytes = await pdfDocument(scope, {
    title: 'Relatório de tickets',
    subtitle: `${client.name} · ${values.periodo}`,
    content: [
      ...pdfRichText(await renderPdfText(scope, 'ticket-report', values)),
      ...(await statementSections(await readStatement(scope, clientId, range), range)),
      await ticketsSection(scope, clientId, range),
      await expensesSection(scope, clientId, range),
    ],
  });
  return { name: `tickets-${fileNamePart(client.name)}-${range.from}-a-${range.to}.pdf`, bytes: [bytes] };
}

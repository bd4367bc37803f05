import type { Content } from 'pdfmake/interfaces';
import type { Reference } from '@shared/api/core/replies';
import { formatDays, type DayRange } from '@shared/domain/calendar';
import type { Scope } from '../../core/scope';
import { fileNamePart } from '../../http/offer-file';
import { senderName } from '../../platform/mail/settings';
import { pdfDocument, type PrintedFile } from '../../platform/pdf/document';
import { pdfRichText } from '../../platform/pdf/rich-text';
import { pdfSection } from '../../platform/pdf/table';
import type { TextValues } from '../../platform/texts/declarations';
import { renderPdfText } from '../../platform/texts/pdf/render';
import { readCompliance } from '../../support/sla/compliance';
import { complianceTable } from '../../support/sla/sheet';
import { listBalances } from '../covered/balances';
import { expensesOfClient } from '../covered/expenses';
import { ofClient } from '../covered/hours';
import { readEntries } from './entries';
import { statementSections } from './sections';

export const statementTextValues = async (
  scope: Scope,
  client: Reference,
  range: DayRange,
): Promise<TextValues> => ({
  cliente: client.name,
  periodo: formatDays(range),
  empresa: await senderName(scope),
});

const DEADLINES_NOTE =
  'Dos tickets abertos no período. Um prazo que ainda corre não conta como cumprido nem como atrasado.';

async function deadlinesSection(scope: Scope, client_id: number, range: DayRange): Promise<Content> {
  const group = 'priority';
  const { columns, rows } = complianceTable(group, await readCompliance(scope, range, { group, client_id }));
  return pdfSection('Prazos de atendimento (SLA)', columns, rows, DEADLINES_NOTE);
}

export async function statementPdf(scope: Scope, client: Reference, range: DayRange): Promise<PrintedFile> {
  const which = { hours: ofClient(client.id, range), expenses: expensesOfClient(client.id, range) };
  const statement = {
    balances: await listBalances(scope, client.id, range),
    ...(await readEntries(scope, client.id, which)),
  };
  const text = await renderPdfText(
    scope,
    'client-statement',
    await statementTextValues(scope, client, range),
  );
  const bytes = await pdfDocument(scope, {
    title: 'Demonstrativo de horas',
    subtitle: `${client.name} · ${formatDays(range)}`,
    content: [
      ...pdfRichText(text),
      ...(await statementSections(statement)),
      await deadlinesSection(scope, client.id, range),
    ],
  });
  return { name: `demonstrativo-${fileNamePart(client.name)}-${range.from}-a-${range.to}.pdf`, bytes };
}

/** Of two clients named alike, the second's file starts with its id. */
export async function statementsZip(
  scope: Scope,
  clients: Reference[],
  range: DayRange,
): Promise<PrintedFile> {
  const { zipSync } = await import('fflate');
  const files: Record<string, Uint8Array> = {};
  for (const client of clients) {
    const { name, bytes } = await statementPdf(scope, client, range);
    files[name in files ? `${client.id}-${name}` : name] = bytes;
  }
  return { name: `demonstrativos-${range.from}-a-${range.to}.zip`, bytes: zipSync(files, { level: 0 }) };
}

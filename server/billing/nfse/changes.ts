import { sql } from 'kysely';
import type { nfse } from '@shared/api/billing/nfse';
import type { Body } from '@shared/api/core/endpoint';
import { deleteWithFiles, releaseFiles } from '../../core/files';
import {
  insertRecord,
  lockRecord,
  updateRecord,
  type LockedRow,
  type NewRecord,
  type Row,
} from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { ReceivedFile } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { findNote } from './queries';
import type { IssuedNote } from './xml';

type Note = Omit<NewRecord<'service_notes'>, 'invoice_id'>;

const WITHOUT_XML = {
  file_id: null,
  access_key: null,
  issuer_tax_id: null,
  client_tax_id: null,
  gross: null,
  withheld: null,
  net: null,
  total: null,
};

const withoutZeros = (number: string): string => number.replace(/^0+/, '');

async function lockLiveInvoice(scope: Scope, id: number): Promise<LockedRow<'invoices'>> {
  const invoice = await lockRecord(scope, 'invoices', id);
  if (invoice.cancelled_at !== null)
    throw conflict(`A fatura ${invoice.number} foi cancelada e não recebe nota.`);
  return invoice;
}

/** Numbering may start again in a new year, or at another issuer. Two access keys settle the doubt. */
async function assertUnused(
  { db }: Scope,
  invoice: Row<'invoices'>,
  note: Note,
  field: string,
): Promise<void> {
  const alike = await db
    .selectFrom('service_notes as notes')
    .innerJoin('invoices', 'invoices.id', 'notes.invoice_id')
    .select(['invoices.number', 'invoices.issued_on', 'notes.access_key'])
    .where(sql`ltrim(notes.number, '0')`, '=', withoutZeros(note.number))
    .where('invoices.id', '!=', invoice.id)
    .where('invoices.cancelled_at', 'is', null)
    .execute();
  const holder = alike.find(({ access_key, issued_on }) =>
    access_key && note.access_key
      ? access_key === note.access_key
      : issued_on.startsWith(invoice.issued_on.slice(0, 4)),
  );
  if (holder) throw invalid(field, `A nota ${note.number} já está na fatura ${holder.number}.`, 'unique');
}

async function store(scope: Scope, invoice: LockedRow<'invoices'>, note: Note): Promise<void> {
  const before = await findNote(scope, invoice.id);
  if (!before) {
    await insertRecord(scope, 'service_notes', { ...note, invoice_id: invoice.id });
    return;
  }
  const { file_id } = await updateRecord(scope, 'service_notes', before.id, note);
  if (file_id !== before.file_id) await releaseFiles(scope, [before.file_id]);
}

/** Another number is another note, so the XML of the one before goes. */
export async function saveNumber(
  scope: Scope,
  invoiceId: number,
  sent: Body<typeof nfse.save>,
): Promise<void> {
  const invoice = await lockLiveInvoice(scope, invoiceId);
  const before = await findNote(scope, invoiceId);
  if (before && withoutZeros(before.number) === withoutZeros(sent.number)) return store(scope, invoice, sent);
  await assertUnused(scope, invoice, sent, 'number');
  await store(scope, invoice, { ...sent, ...WITHOUT_XML });
}

export async function saveXml(
  scope: Scope,
  invoiceId: number,
  note: IssuedNote,
  upload: ReceivedFile,
): Promise<void> {
  const invoice = await lockLiveInvoice(scope, invoiceId);
  await assertUnused(scope, invoice, note, 'files');
  const [file] = await keepUploads(scope, [upload]);
  await store(scope, invoice, { ...note, file_id: file?.id });
}

export async function removeNote(scope: Scope, invoiceId: number): Promise<void> {
  await lockRecord(scope, 'invoices', invoiceId);
  const note = await findNote(scope, invoiceId);
  if (note) await deleteWithFiles(scope, 'service_notes', note.id, [note.file_id]);
}

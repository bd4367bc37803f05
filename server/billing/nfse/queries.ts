import type { Invoice } from '@shared/api/billing/invoices';
import type { NfseSheet } from '@shared/api/billing/nfse';
import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import { formatAddress } from '@shared/domain/address';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';
import { readInvoice } from '../invoices/queries';
import { differences } from './compare';
import { sheetFields } from './fields';

export const findNote = ({ db }: Scope, invoiceId: number): Promise<Row<'service_notes'> | undefined> =>
  db.selectFrom('service_notes').selectAll().where('invoice_id', '=', invoiceId).executeTakeFirst();

/** What the invoice could not copy, since it was missing then, comes from today's records. */
async function completed(scope: Scope, invoice: Invoice): Promise<Invoice> {
  const client = found(await findRecord(scope, 'clients', invoice.client_id));
  const company = found(await findRecord(scope, 'companies', OWN_COMPANY_ID));
  const address = client.main_address_id && (await findRecord(scope, 'addresses', client.main_address_id));
  return {
    ...invoice,
    client_tax_id: invoice.client_tax_id ?? client.cnpj ?? client.cpf,
    client_address: invoice.client_address ?? (address ? formatAddress(address) : null),
    company_tax_id: invoice.company_tax_id ?? company.cnpj,
  };
}

async function lastServiceCode({ db }: Scope, clientId: number): Promise<string | null> {
  const last = await db
    .selectFrom('service_notes as notes')
    .innerJoin('invoices', 'invoices.id', 'notes.invoice_id')
    .select('notes.service_code')
    .where('invoices.client_id', '=', clientId)
    .where('notes.service_code', 'is not', null)
    .orderBy('invoices.number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.service_code ?? null;
}

export async function readSheet(scope: RequestScope, invoiceId: number): Promise<NfseSheet> {
  const invoice = await completed(scope, await readInvoice(scope, invoiceId));
  const note = await findNote(scope, invoiceId);
  const fields = sheetFields(
    invoice,
    note?.service_code ?? (await lastServiceCode(scope, invoice.client_id)),
  );
  if (!note) return { fields, note: null };
  const { number, access_key, service_code, file_id } = note;
  const xml_url = (await loadFiles(scope, [file_id]))(file_id)?.url ?? null;
  return {
    fields,
    note: {
      number,
      access_key,
      service_code,
      xml_url,
      differences: xml_url ? differences(invoice, note) : [],
    },
  };
}

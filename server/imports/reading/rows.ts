// From a row's cells to the typed row of each kind.
import { cepDigits } from '@shared/domain/address';
import { fieldsOf, type ColumnMap, type ImportField, type ImportKind } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { toWallTime } from '@shared/domain/time';
import { billRow } from './bill-row';
import { contractRow } from './contract-row';
import type { PeriodStyle } from './period';
import { readShift } from './shift';
import { cellValue, quoted, RowFault, type Values } from './table';
import { readCpf, readEitherId, readTaxId, restoreDigits, roundedAway } from './tax-id';
import { ticketRow, type TicketRow } from './ticket-rows';
import type { ClientRow, ContactRow, HoursRow, RowOf } from './types';

const FORMULA_ERROR = /^#(REF!|N\/[AD]|VAL(UE|OR)!|DIV\/0!|N[AO]ME\?|N[UÚ]M!|#{3,})$/;
const CODES = new Set<ImportField>([
  'state_registration_number',
  'city_registration_number',
  'phone_main',
  'phone_mobile',
  'zip_code',
]);
const YES = /^(s|sim|y|yes|true|verdadeiro|1|x|ativ[oa]|active|faturavel|billable)$/;
const NO = /^(n|nao|no|false|falso|0|inativ[oa]|inactive|nao faturavel|non-billable)$/;
/** `#12 Its title`, or the number alone, perhaps with a thousands separator. */
const TICKET = /^#(\d{1,9})(?: |$)|^(\d{1,9}|\d{1,3}(?:[., ]\d{3}){1,2})(?:[.,]00?)?$/;
const PROSE = new Set(['description', 'notes']);

export function valuesOf(cells: string[], columns: ColumnMap): Values {
  const values: Values = {};
  for (const [field, index] of Object.entries(columns)) {
    const text = cellValue(cells[index]);
    values[field as ImportField] =
      text && (PROSE.has(field) ? text.replaceAll('\r\n', '\n') : text.replaceAll(/\s+/g, ' '));
  }
  return values;
}

function readFlag(cell: string | null | undefined, label: string): boolean | null | RowFault {
  if (!cell) return null;
  const word = fold(cell);
  return (
    YES.test(word) || (NO.test(word) ? false : new RowFault(`${label} deve ser Sim ou Não: ${quoted(cell)}`))
  );
}

/** A column of full names may have one of surnames beside it. */
function fullName(name: string | null | undefined, surname: string | null | undefined): string | null {
  if (!name || !surname) return name ?? surname ?? null;
  return fold(name).endsWith(` ${fold(surname)}`) ? name : `${name} ${surname}`;
}

/** One for each stretch worked. */
function hoursRows(values: Values, style: PeriodStyle): HoursRow[] | RowFault {
  const periods = readShift(values, style);
  if (periods instanceof RowFault) return periods;
  const taxId = readEitherId(values.client_tax_id);
  if (taxId instanceof RowFault) return taxId;
  const billable = readFlag(values.billable, 'Faturável');
  if (billable instanceof RowFault) return billable;
  const ticket = values.ticket && TICKET.exec(values.ticket)?.slice(1).join('').replaceAll(/\D/g, '');
  if (values.ticket && !ticket) return new RowFault(`Ticket deve ser um número: ${quoted(values.ticket)}`);
  return periods.map((period) => ({
    start: toWallTime(period.start, style.zone),
    end: toWallTime(period.start + period.seconds, style.zone),
    seconds: period.seconds,
    untimed: period.untimed,
    person: fullName(values.person, values.last_name),
    email: values.email?.toLowerCase() ?? null,
    client: values.client ?? null,
    client_tax_id: taxId,
    project: values.project ?? null,
    project_code: values.project_code ?? null,
    ticket: ticket ? Number(ticket) : null,
    type: values.type ?? null,
    description: values.description ?? null,
    billable,
  }));
}

/** Every field of a kind as text, with the required ones present and the codes whole. */
function texts<Kind extends ImportKind>(
  values: Values,
  kind: Kind,
): Record<ImportField<Kind>, string | null> | RowFault {
  const row: Values = {};
  for (const { field, label, required } of fieldsOf(kind)) {
    const cell = values[field] ?? null;
    if (required && cell === null) return new RowFault(`${label} é requerido`);
    row[field] = cell && CODES.has(field) ? restoreDigits(cell) : cell;
    if (cell && row[field] === null) return roundedAway(label, cell);
  }
  return row as Record<ImportField<Kind>, string | null>;
}

function clientRow(values: Values): ClientRow[] | RowFault {
  const row = texts(values, 'clients');
  if (row instanceof RowFault) return row;
  const { tax_id: taxId, cpf, last_name: surname, zip_code: zip, ...rest } = row;
  const ids = taxId === null && cpf !== null ? readCpf(cpf) : readTaxId(taxId);
  if (ids instanceof RowFault) return ids;
  const active = readFlag(row.active, 'Situação (ativo)');
  if (active instanceof RowFault) return active;
  // São Paulo's CEPs begin with the zero that a spreadsheet drops.
  const zipCode = zip && (cepDigits(zip.replace(/^\d{7}$/, '0$&')) ?? zip);
  const spare_cpf = taxId === null || cpf === taxId ? null : cpf;
  return [{ ...rest, ...ids, spare_cpf, name: fullName(row.name, surname) ?? '', active, zip_code: zipCode }];
}

function contactRow(values: Values): ContactRow[] | RowFault {
  const row = texts(values, 'contacts');
  if (row instanceof RowFault) return row;
  const taxId = readEitherId(values.client_tax_id);
  if (taxId instanceof RowFault) return taxId;
  const display_name = fullName(row.display_name, row.last_name) ?? '';
  return [{ ...row, display_name, email: row.email ?? '', client_tax_id: taxId }];
}

function ticketRows(values: Values, style: PeriodStyle): TicketRow[] | RowFault {
  const row = texts(values, 'tickets');
  if (row instanceof RowFault) return row;
  const client_tax_id = readEitherId(values.client_tax_id);
  return client_tax_id instanceof RowFault ? client_tax_id : ticketRow({ ...row, client_tax_id }, style);
}

const READERS: { [Kind in ImportKind]: (values: Values, style: PeriodStyle) => RowOf[Kind][] | RowFault } = {
  hours: hoursRows,
  clients: clientRow,
  contacts: contactRow,
  contracts: contractRow,
  receivables: billRow,
  payables: billRow,
  tickets: ticketRows,
};

export function typedRows<Kind extends ImportKind>(
  kind: Kind,
  values: Values,
  style: PeriodStyle,
): RowOf[Kind][] | RowFault {
  const broken = Object.values(values).find((value) => value && FORMULA_ERROR.test(value));
  return broken ? new RowFault(`Uma célula tem o erro ${quoted(broken)}`) : READERS[kind](values, style);
}

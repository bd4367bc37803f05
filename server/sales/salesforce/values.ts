// Reading Salesforce's values as ours. A blank is undefined, which changes nothing when it is written.
import { bareTaxId, isCnpj, isCpf } from '@shared/domain/cnpj';
import { CURRENCIES, MOST_CENTS, timesScaled, toScaled, type Currency } from '@shared/domain/money';
import type { Instant } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';

/** `path` may cross a relation, as `Owner.Email`. Salesforce answers in its own case, whatever was asked. */
function valueAt(record: OrgRecord, path: string): unknown {
  return path.split('.').reduce<unknown>((holder, name) => {
    if (typeof holder !== 'object' || holder === null) return undefined;
    if (name in holder) return (holder as OrgRecord)[name];
    return Object.entries(holder).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  }, record);
}

/** Cut to what our forms accept, so that the record stays editable. */
export function textAt(record: OrgRecord, path: string, max = 255): string | undefined {
  const value = valueAt(record, path);
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).replaceAll('\0', '').trim().slice(0, max).toWellFormed() || undefined;
}

export const idOf = (record: OrgRecord): string => textAt(record, 'Id') ?? '';

export function nameOf(record: OrgRecord): string {
  const name = textAt(record, 'Name');
  if (!name) throw invalid('name', 'O registro não tem nome no Salesforce');
  return name;
}

export function instantAt(record: OrgRecord, path: string): Instant | undefined {
  const milliseconds = Date.parse(textAt(record, path) ?? '');
  return Number.isNaN(milliseconds) ? undefined : Math.floor(milliseconds / 1000);
}

function taxIdAt(record: OrgRecord, path: string): string | undefined {
  const value = valueAt(record, path);
  const typed = textAt(record, path) ?? '';
  // A numeric field loses its leading zeros.
  const readings = typeof value === 'number' ? [14, 11].map((size) => typed.padStart(size, '0')) : [typed];
  return readings.filter((reading) => isCnpj(reading) || isCpf(reading)).map(bareTaxId)[0];
}

/** `through` is the relation that leads to the account, as `Account.`. */
export const taxIdFields = ({ cnpj_field, cpf_field }: SalesforceSettings, through = ''): string[] =>
  [cnpj_field, cpf_field].flatMap((field) => (field ? through + field : []));

/** An account's bare CNPJ, or a person account's CPF. */
export const taxIdOf = (
  record: OrgRecord,
  settings: SalesforceSettings,
  through?: string,
): string | undefined =>
  taxIdFields(settings, through)
    .map((path) => taxIdAt(record, path))
    .find(Boolean);

/** Rounded half up. Undefined for a negative amount, or one too large. */
export function centsAt(record: OrgRecord, path: string): number | undefined {
  const units = record[path];
  if (typeof units !== 'number' || units < 0 || units * 100 > MOST_CENTS) return undefined;
  return timesScaled(1, toScaled(units, 5), 3);
}

export const currencyFields = ({ currency }: SalesforceSettings): string[] =>
  currency === 'record' ? ['CurrencyIsoCode'] : [];

export function currencyOf(record: OrgRecord, settings: SalesforceSettings): Currency | undefined {
  const code = settings.currency === 'record' ? record.CurrencyIsoCode : settings.currency;
  return CURRENCIES.find((currency) => currency === code);
}

export const soqlList = (ids: string[]): string =>
  `(${ids.map((id) => `'${id.replaceAll(/\W/g, '')}'`).join(',')})`;

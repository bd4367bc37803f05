// Billing's codes, and what the interface calls each.
import { toScaled } from '../money';

export const LINE_KINDS = {
  fee: 'Mensalidade',
  overage: 'Horas excedentes',
  hours: 'Horas avulsas',
  expense: 'Despesas',
  other: 'Outros',
} as const;
export type LineKind = keyof typeof LINE_KINDS;

export const INVOICE_STATUSES = {
  open: 'Em aberto',
  overdue: 'Vencida',
  paid: 'Paga',
  cancelled: 'Cancelada',
} as const;
export type InvoiceStatus = keyof typeof INVOICE_STATUSES;

export const TAX_EFFECTS = { withheld: 'Retido', added: 'Acrescido' } as const;
export type TaxEffect = keyof typeof TAX_EFFECTS;

export const TAX_BASES = { price: 'Preço', price_less_iss: 'Preço menos ISS' } as const;
export type TaxBase = keyof typeof TAX_BASES;

export const TAX_REGIMES = { simples: 'Simples Nacional', regular: 'Lucro presumido ou real' } as const;
export type TaxRegime = keyof typeof TAX_REGIMES;

/** The decimals of a tax's percentage. */
export const PERCENT_PLACES = 4;

/** Between the decimal number that travels and the whole one that is stored. */
export const toPercent = (sent: number | null): number | null => sent && toScaled(sent, PERCENT_PLACES);
export const fromPercent = (stored: number | null): number | null => stored && stored / 10 ** PERCENT_PLACES;

export const codesOf = <Code extends string>(words: Record<Code, string>): Code[] =>
  Object.keys(words) as Code[];

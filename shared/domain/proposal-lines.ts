// What a proposal's lines add up to, and what they say of the work that follows. Prices are cents.
import { formatMoney, formatQuantity, toScaled, type Currency } from './money';
import { lineAmount } from './pricing';
import { sumOf } from './rows';

export const PROPOSAL_LINE_KINDS = { hours: 'Horas', monthly: 'Mensalidade', product: 'Produto' } as const;
export type ProposalLineKind = keyof typeof PROPOSAL_LINE_KINDS;

export interface ProposalLine {
  kind: ProposalLineKind;
  description: string;
  /** Hours, months or units. */
  quantity: number;
  unit_price: number;
  /** Of a monthly fee: the hours that it covers each month, and the price of one more. */
  included_hours?: number | null;
  overage_rate?: number | null;
}

export const amountOf = ({ unit_price, quantity }: Pick<ProposalLine, 'unit_price' | 'quantity'>): number =>
  lineAmount(unit_price, quantity);

export const totalOf = (lines: Pick<ProposalLine, 'unit_price' | 'quantity'>[]): number =>
  sumOf(lines, amountOf);

/** Empty for a line with nothing to say of hours. */
export function quotaWords({ included_hours, overage_rate }: ProposalLine, currency: Currency): string {
  const included = included_hours ? `Inclui ${formatQuantity(included_hours)} h por mês.` : '';
  const overage = overage_rate ? `Hora excedente: ${formatMoney(overage_rate, currency)}.` : '';
  return `${included} ${overage}`.trim();
}

interface Offer {
  preferential: number;
  currency: Currency;
  superseded?: boolean;
  lines?: ProposalLine[];
}

export type AgreedLine = ProposalLine & { currency: Currency };

/** Those of the preferential proposals, or else of the only proposal that has any. Alternatives are never guessed between. */
export function agreedLines(proposals: Offer[]): AgreedLine[] {
  const itemised = proposals.filter(({ lines }) => lines?.length);
  const preferred = itemised.filter(({ preferential }) => preferential);
  const isOutranked = proposals.some(({ preferential, superseded }) => preferential && !superseded);
  return (itemised.length === 1 && !isOutranked ? itemised : preferred).flatMap(({ lines = [], currency }) =>
    lines.map((line) => ({ ...line, currency })),
  );
}

/** A figure is null where the lines disagree on it, or are not in reais. */
export interface AgreedWork {
  contract: { months: number | null; hours: number; fee: number | null; overage_rate: number | null } | null;
  project: { hours: number; hourly_rate: number | null } | null;
  products: AgreedLine[];
}

function sameInAll(values: number[]): number | null {
  return new Set(values).size > 1 ? null : (values[0] ?? 0);
}

const sumHours = (hours: number[]): number => sumOf(hours, (each) => toScaled(each, 2)) / 100;

export function agreedWork(lines: AgreedLine[]): AgreedWork {
  const { monthly, hours, product = [] } = Object.groupBy(lines, ({ kind }) => kind);
  const inReais = (own: AgreedLine[], cents: number | null): number | null =>
    own.every(({ currency }) => currency === 'BRL') ? cents : null;
  return {
    contract: monthly
      ? {
          months: sameInAll(monthly.map(({ quantity }) => quantity)),
          hours: sumHours(monthly.map(({ included_hours }) => included_hours ?? 0)),
          fee: inReais(
            monthly,
            sumOf(monthly, ({ unit_price }) => unit_price),
          ),
          overage_rate: inReais(
            monthly,
            sameInAll(monthly.flatMap(({ overage_rate }) => overage_rate ?? [])),
          ),
        }
      : null,
    project: hours
      ? {
          hours: sumHours(hours.map(({ quantity }) => quantity)),
          hourly_rate: inReais(hours, sameInAll(hours.map(({ unit_price }) => unit_price))),
        }
      : null,
    products: product,
  };
}

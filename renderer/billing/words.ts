import { PERCENT_PLACES } from '@shared/domain/billing/words';
import { formatScaled, toScaled } from '@shared/domain/money';

/** Without "R$", for a table that is all money. */
export const formatAmount = (cents: number): string => formatScaled(cents, 2);

/** With only the decimals that it has: "3", "0,65". */
export const formatDecimals = (value: number): string =>
  formatScaled(toScaled(value, PERCENT_PLACES), PERCENT_PLACES).replace(/,?0+$/, '');

export const formatPercent = (percent: number): string => `${formatDecimals(percent)}%`;

export const invoiceName = ({ number }: { number: number }): string => `Fatura nº ${number}`;

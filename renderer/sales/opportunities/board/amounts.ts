import { formatMoney } from '@shared/domain/money';
import type { Money } from '@shared/domain/pricing';

export const formatAmounts = (amounts: Money[]): string =>
  amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' · ') || formatMoney(0);

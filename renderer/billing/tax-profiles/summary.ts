import type { TaxRow } from '@shared/api/billing/tax-profiles';
import { rulesOn } from '@shared/domain/billing/taxes';
import type { Day } from '@shared/domain/calendar';
import { formatPercent } from '../words';

export const describeRate = ({ percent }: TaxRow): string => {
  if (percent === null) return 'a informar';
  return percent === 0 ? 'encerrado' : formatPercent(percent);
};

/** The taxes of an invoice issued on that day: "PIS 0,65% · COFINS 3%". */
export function summarize(taxes: TaxRow[], day: Day): string {
  const inForce = rulesOn(taxes, day);
  return inForce.map((tax) => `${tax.code} ${describeRate(tax)}`).join(' · ') || 'Nenhum imposto';
}

import type { BankRow } from '@shared/api/work/hours-bank';
import { formatExactly } from '@shared/domain/duration';

/** What of the balance has passed its term or is about to; empty when nothing has. */
export function describeExpiry({ detail }: BankRow): string {
  return [
    detail?.overdue && `${formatExactly(detail.overdue)} de BH vencido`,
    detail?.expiring && `${formatExactly(detail.expiring)} de BH a vencer no mês seguinte`,
  ]
    .filter(Boolean)
    .join('; ');
}

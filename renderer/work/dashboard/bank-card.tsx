import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { monthAround } from '@renderer/ui/list/periods';
import { hoursBank, type BankRow } from '@shared/api/work/hours-bank';
import type { Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { hoursPeriod } from '../reports/figures';

function remark({ detail }: BankRow): string {
  if (detail?.has_bank === false) return 'Você não usa banco de horas';
  if (detail?.overdue) return `${formatDuration(detail.overdue)} já vencidas`;
  if (detail?.expiring) return `${formatDuration(detail.expiring)} vencem no próximo mês`;
  return 'Saldo compensável';
}

export function BankCard({ userId, today }: { userId: number; today: Day }): ReactNode {
  const query = useQuery(hoursBank.list, { query: { user_id: userId, ...hoursPeriod(monthAround(today)) } });
  const [own] = query.data?.data ?? [];
  if (own?.detail?.has_bank === false && own.time_compensable === 0) return null;
  return (
    <Card title="Banco de horas" query={query}>
      {({ data: [row] }) => (
        <Figure note={row ? remark(row) : 'Sem movimento neste mês'}>
          {row ? formatDuration(row.time_compensable) : '-'}
        </Figure>
      )}
    </Card>
  );
}

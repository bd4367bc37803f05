import { useCan } from '@renderer/stores/access';
import { invalidate, reloadReplies, useQuery } from '@renderer/stores/queries';
import { Notice } from '@renderer/ui/states';
import { backlog } from '@shared/api/work/backlog';
import { IconRefresh } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

const REFRESH_MS = { pending: 1000, settled: 15_000 };

const WORDS = {
  recomputing: [
    'Recalculando as horas',
    'Até o fim, os totais são provisórios, e não é possível fechar meses nem faturar.',
  ],
  closing: ['Fechando o mês', 'Cada pessoa aparece como fechada quando chegar a vez dela.'],
} as const;

/** Above every screen, since any of them may show a total of hours. */
export function BacklogNotice(): ReactNode {
  const [wasPending, setWasPending] = useState(false);
  const refreshMs = wasPending ? REFRESH_MS.pending : REFRESH_MS.settled;
  const pending = useQuery(backlog.show, useCan(backlog.show) ? {} : null, { refreshMs }).data?.pending;
  const isPending = Boolean(pending);
  if (isPending !== wasPending) setWasPending(isPending);

  const { key } = useLocation();
  useEffect(() => reloadReplies(backlog.show), [key]);
  // When it ends, the provisional figures on screen are read again.
  useEffect(() => (isPending ? invalidate : undefined), [isPending]);

  if (!pending) return null;
  const [doing, meanwhile] = WORDS[pending.kind];
  return (
    <Notice tone="warning" icon={IconRefresh}>
      {doing}: <span className="figures">{pending.percent}%</span>. {meanwhile}
    </Notice>
  );
}

import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { hourlyCosts } from '@shared/api/billing/costs';
import { formatDay, monthOf } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { OpenDialog } from '../parts';
import { CostDialog } from './dialog';

/** Names one person at a time: once their cost is given, the next one comes up. */
export function MissingCosts({ open }: { open: OpenDialog }): ReactNode {
  const [first, ...others] = useQuery(hourlyCosts.missing, {}).data?.data ?? [];
  const mayGive = useCan(hourlyCosts.create);
  if (!first) return null;
  const { user, since } = first;
  const initial = { user, starts_on: `${monthOf(since)}-01` };
  const give = (): void => open((close) => <CostDialog initial={initial} onClose={close} />);
  return (
    <Notice
      tone="warning"
      icon={IconAlertTriangle}
      action={mayGive && <NoticeAction onClick={give}>Informar o custo</NoticeAction>}
    >
      Falta o custo da hora de {user.name}, desde {formatDay(since)}
      {others.length > 0 && `, e de mais ${counted(others.length, 'pessoa', 'pessoas')}`}.
    </Notice>
  );
}

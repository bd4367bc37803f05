import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { monthClosings } from '@shared/api/work/month-closings';
import { formatMonth, type Month } from '@shared/domain/calendar';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { closingScreens } from './screens';

/** Says who closed a user's month, and when. */
export function LockNotice({ userId, month }: { userId: number; month: Month }): ReactNode {
  const navigate = useNavigate();
  const mayRead = useCan(monthClosings.events);
  const events = useQuery(
    monthClosings.events,
    mayRead ? { query: { user_id: userId, month, perPage: 1 } } : null,
  );
  const closing = events.data?.data.find(({ state }) => state === 'closed');
  const open = (): void => void navigate(closingScreens.show.to({ userId, month }));
  return (
    <Notice icon={IconLock} action={mayRead && <NoticeAction onClick={open}>Ver o fechamento</NoticeAction>}>
      O mês {formatMonth(month)} foi fechado
      {closing?.author && ` por ${closing.author.name}`}
      {closing && ` em ${formatMoment(closing.created_at)}`}. Para alterar as horas, um gestor precisa
      reabri-lo.
    </Notice>
  );
}

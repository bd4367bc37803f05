import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { monthClosings } from '@shared/api/work/month-closings';
import { formatMonth } from '@shared/domain/calendar';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { closingScreens } from './screens';

const REFRESH_MS = 60_000;

/** The user's months that a manager returned, until each is submitted again or closed. */
export function ReturnedNotice(): ReactNode {
  const navigate = useNavigate();
  const userId = useUser()?.id ?? 0;
  const mayOpen = useCan(monthClosings.list);
  const mayRead = useCan(monthClosings.returned);
  const returned = useQuery(monthClosings.returned, mayRead ? {} : null, { refreshMs: REFRESH_MS });
  return returned.data?.data.map(({ month, author, reason }) => {
    const open = (): void => void navigate(closingScreens.show.to({ userId, month }));
    return (
      <Notice
        key={month}
        tone="warning"
        icon={IconArrowBackUp}
        action={mayOpen && <NoticeAction onClick={open}>Ver o fechamento</NoticeAction>}
      >
        O mês {formatMonth(month)} foi devolvido{author && ` por ${author.name}`}: {reason}
      </Notice>
    );
  });
}

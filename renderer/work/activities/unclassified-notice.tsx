import { useCan, useOffers, usePasses } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { listLink } from '@renderer/ui/list/list-link';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { activities, type UnclassifiedHours } from '@shared/api/work/activities';
import { UNCLASSIFIED_HOURS } from '@shared/api/work/activity-types';
import { describeUnclassified } from '@shared/domain/unclassified';
import { IconHelpCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { activityScreens } from './screens';

/** Leads to the activity itself, or to the list where there are several. */
export function UnclassifiedNotice({
  hours,
  userId,
}: {
  hours: UnclassifiedHours;
  userId: number;
}): ReactNode {
  const navigate = useNavigate();
  const mayEdit = usePasses(activityScreens.edit);
  const target =
    usePasses(activityScreens.list) && hours.count > 1
      ? listLink(activityScreens.list, { without: 'type', user_id: userId }, null)
      : mayEdit && activityScreens.edit.to({ id: hours.first_id });
  return (
    <Notice
      tone="warning"
      icon={IconHelpCircle}
      action={target && <NoticeAction onClick={() => void navigate(target)}>Classificar</NoticeAction>}
    >
      Há {describeUnclassified(hours)}. Horas sem projeto ou ticket impedem o envio e o fechamento do mês.
    </Notice>
  );
}

/** The user's own, however old. */
export function OwnUnclassifiedNotice(): ReactNode {
  const userId = useUser()?.id ?? 0;
  const today = useToday();
  const mayRead = [useCan(activities.timer), useOffers(UNCLASSIFIED_HOURS)].every(Boolean);
  const query = { start_date: today, end_date: today };
  const hours = useQuery(activities.timer, mayRead ? { query } : null).data?.unclassified;
  return hours && <UnclassifiedNotice hours={hours} userId={userId} />;
}

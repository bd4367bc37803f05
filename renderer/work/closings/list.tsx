import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { today } from '@renderer/stores/clock';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { isMonth, monthOf, shiftMonth, type Month } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Everyone } from './everyone';
import { UserClosing } from './user-closing';

export default function ClosingList(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [kept, keep] = useKeptForVisit('closing:month', shiftMonth(monthOf(today()), -1));
  const asked = search.get('month') ?? '';
  const month = isMonth(asked) ? asked : kept;
  const seesEveryone = useCan('activities.all');
  const user = useUser();
  function choose(next: Month): void {
    keep(next);
    setSearch({ month: next }, { replace: true });
  }
  if (seesEveryone) return <Everyone month={month} onMonth={choose} />;
  return user && <UserClosing userId={user.id} month={month} onMonth={choose} />;
}

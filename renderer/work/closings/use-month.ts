import { today } from '@renderer/stores/clock';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { isMonth, monthOf, shiftMonth, type Month } from '@shared/domain/calendar';
import { useSearchParams } from 'react-router-dom';
import type { MonthChoice } from './month-stepper';

/** The month being closed and paid: `?month=YYYY-MM`, or the one last chosen, or last month. */
export function useClosingMonth(): MonthChoice {
  const [search, setSearch] = useSearchParams();
  const [kept, keep] = useKeptForVisit('closing:month', shiftMonth(monthOf(today()), -1));
  const asked = search.get('month') ?? '';
  function onMonth(next: Month): void {
    keep(next);
    setSearch({ month: next }, { replace: true });
  }
  return { month: isMonth(asked) ? asked : kept, onMonth };
}

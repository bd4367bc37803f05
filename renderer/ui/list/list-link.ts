import { isDay, type DayRange } from '@shared/domain/calendar';
import { useLocation } from 'react-router-dom';
import * as v from 'valibot';
import type { Screen } from '../../routing/screen';

const day = v.pipe(v.string(), v.check(isDay));

const linkedView = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    filters: v.record(v.string(), v.unknown()),
    range: v.nullable(v.object({ from: day, to: day })),
  }),
);

/** Opens a list on exactly these filters and this period, leaving the remembered ones as they are. */
export const listLink = (list: Screen, filters: object, range: DayRange | null): string =>
  `${list.to()}?${new URLSearchParams({ view: JSON.stringify({ filters, range }) })}`;

/** What `listLink` asked for. `key` tells one following of a link from the next. */
export function useLinkedView(): (v.InferOutput<typeof linkedView> & { key: string }) | null {
  const { search, key } = useLocation();
  const { success, output } = v.safeParse(linkedView, new URLSearchParams(search).get('view'));
  return success ? { ...output, key } : null;
}

import { defaultPeriod, type Day, type DayRange } from '@shared/domain/calendar';
import { useScreen } from '../../routing/screen';
import { useToday } from '../../stores/clock';
import { useKeptForVisit, useRemembered } from '../../stores/remembered';
import type { FieldProps } from '../form/use-form';
import { useLinkedView } from '../list/list-link';
import { monthAround } from '../list/periods';

export type Dates = Record<keyof DayRange, Day | null>;

export interface Report<Filters extends object = object> {
  /** As typed. */
  dates: Dates;
  setDates: (dates: Dates) => void;
  /** Null while a date is missing, or they are out of order. */
  range: DayRange | null;
  isDefaultPeriod: boolean;
  /** Only those that are set. */
  filters: Partial<Filters>;
  filter: <Name extends keyof Filters>(name: Name) => FieldProps<Filters[Name]> & { inline: 'filter' };
  setFilters: (changes: { [Name in keyof Filters]?: Filters[Name] | null }) => void;
  clearFilters: () => void;
}

/** A report's filters, which are remembered, and its period, which lasts until a restart. A `listLink` replaces both. */
export function useReport<Filters extends object>(firstRange?: DayRange): Report<Filters> {
  const linked = useLinkedView();
  const reportName = `report:${useScreen()?.path}`;
  const name = linked ? `${reportName}:${linked.key}` : reportName;
  const remembered = useRemembered<Partial<Filters>>(reportName, {});
  const borrowed = useKeptForVisit(name, (linked?.filters ?? {}) as Partial<Filters>);
  const [filters, remember] = linked ? borrowed : remembered;
  const [chosen, setDates] = useKeptForVisit<Dates | null>(
    `${name}:period`,
    linked?.range ?? firstRange ?? null,
  );
  const today = useToday();
  const dates = chosen ?? defaultPeriod(today);
  const { from, to } = dates;

  function setFilters(changes: object): void {
    const entries = Object.entries<unknown>({ ...filters, ...changes });
    const set = entries.filter(([, value]) => [value ?? []].flat().length > 0);
    remember(Object.fromEntries(set) as Partial<Filters>);
  }

  return {
    dates,
    setDates,
    range: from && to && from <= to ? { from, to } : null,
    isDefaultPeriod: chosen === null,
    filters,
    filter: (field) => ({
      inline: 'filter',
      value: filters[field],
      onChange: (value) => setFilters({ [field]: value }),
    }),
    setFilters,
    clearFilters: () => remember({}),
  };
}

/** Any date chosen widens to its whole month. */
export const inWholeMonths = <Filters extends object>(report: Report<Filters>): Report<Filters> => ({
  ...report,
  setDates: ({ from, to }) =>
    report.setDates({ from: from && monthAround(from).from, to: to && monthAround(to).to }),
});

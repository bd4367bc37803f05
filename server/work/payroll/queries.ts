import type { Query } from '@shared/api/core/endpoint';
import type { Reference } from '@shared/api/core/replies';
import type { FullWorkedDay } from '@shared/api/work/hours-bank';
import type { payroll, PayrollRow, PayrollSettings } from '@shared/api/work/payroll';
import { monthRange, type Month } from '@shared/domain/calendar';
import { payrollItems, payrollQuantity, type PayrollItem } from '@shared/domain/payroll';
import { idsOf, sumOf } from '@shared/domain/rows';
import { matchesSearch } from '@shared/domain/search';
import type { Row } from '../../core/records';
import type { Scope, SignedInScope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { visiblePeople, type Person } from '../calendar/people';
import { isAccountable, loadWorkedDays } from '../ledger/worked-days';
import { readPayrollSettings } from './settings';

/** What the payroll file and the statement both say of one person's month. */
export interface PersonMonth {
  person: Person;
  isClosed: boolean;
  days: FullWorkedDay[];
  entries: Row<'bank_entries'>[];
  items: PayrollItem[];
}

export async function loadMonths(scope: Scope, people: Person[], month: Month): Promise<PersonMonth[]> {
  const range = monthRange(month);
  const workedDays = await loadWorkedDays(scope, people, range);
  const allEntries = await scope.db
    .selectFrom('bank_entries')
    .selectAll()
    .where(isAmong('user_id', idsOf(people)))
    .where('day', '>=', range.from)
    .where('day', '<=', range.to)
    .orderBy('day')
    .orderBy('id')
    .execute();
  const entriesOf = Map.groupBy(allEntries, (entry) => entry.user_id);
  return people.map((person) => {
    const days = workedDays(person.id);
    const entries = entriesOf.get(person.id) ?? [];
    const paidOut = sumOf(entries, ({ kind, seconds }) => (kind === 'payout' ? -seconds : 0));
    return {
      person,
      isClosed: days.every((day) => day.locked),
      days,
      entries,
      items: payrollItems(days, paidOut),
    };
  });
}

const hasRecords = ({ days, items }: PersonMonth): boolean =>
  days.some((day) => day.time_total > 0 || day.absences.length > 0) ||
  items.some(({ event }) => event === 'payout');

const hasEmployment = ({ hired_on, left_on, payroll_code }: Person): boolean =>
  Boolean(hired_on ?? left_on ?? payroll_code);

/** Whether the person belongs in the file, even if their role logs no hours. */
function isOnPayroll(month: PersonMonth): boolean {
  const { person, days } = month;
  const isExpected = days.some((day) => day.scheduled > 0 && day.detail.tracked);
  const isEmployed = hasEmployment(person) && isExpected && (person.active === 1 || person.left_on !== null);
  return isEmployed || hasRecords(month) || isAccountable(person, days);
}

/** An account with no employment and no records may be an owner's, for whom closing would report a month of absences. */
const mustClose = (month: PersonMonth): boolean =>
  !month.isClosed &&
  (hasRecords(month) || (hasEmployment(month.person) && isAccountable(month.person, month.days)));

/** Someone with nothing to report still gets a row, so that the accountant can tell them from someone forgotten. */
function itemsInFile(month: PersonMonth, settings: PayrollSettings): PayrollItem[] {
  if (mustClose(month) || !isOnPayroll(month)) return [];
  const isListed = ({ event }: PayrollItem): boolean => settings[`${event}_listed`] === 1;
  const items = month.isClosed ? month.items.filter(isListed) : [];
  const empty: PayrollItem = { event: month.isClosed ? 'none' : 'unrecorded', seconds: 0, days: [] };
  return items.length > 0 ? items : [empty].filter(isListed);
}

export async function readPayroll(
  scope: SignedInScope,
  { month, team_id, search, sort }: Query<typeof payroll.list>,
): Promise<{ rows: PayrollRow[]; pending: Reference[] }> {
  const settings = await readPayrollSettings(scope);
  const people = (await visiblePeople(scope, { teamIds: [team_id] })).filter(({ name }) =>
    matchesSearch(name, search ?? ''),
  );
  const months = await loadMonths(scope, sort?.direction === 'desc' ? people.toReversed() : people, month);
  const rows = months.flatMap((each) => {
    const {
      days,
      person: { id, name, payroll_code },
    } = each;
    const rest_days = days.filter(({ kind }) => kind === 'rest').length;
    return itemsInFile(each, settings).map((item) => ({
      user_id: id,
      user: { id, name },
      employee_code: payroll_code,
      ...item,
      event_code: settings[`${item.event}_code`],
      quantity: payrollQuantity(item.seconds, settings.hours_format),
      working_days: days.length - rest_days,
      rest_days,
    }));
  });
  const pending = months.filter(mustClose).map(({ person: { id, name } }) => ({ id, name }));
  return { rows, pending };
}

// Brings stored hours in line after a change to something that they depend on. Frozen hours stay as they are.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { addDays, isDay, type Day, type DayRange } from '@shared/domain/calendar';
import { choreOf, doOrLeave } from '../../core/chores';
import { conflict } from '../../core/refusals';
import type { Chore, Scope } from '../../core/scope';
import { lastClosedMonth } from './frozen';
import { findLiveInvoice, INVOICED } from './invoiced';
import { lockAllHours, lockHoursOf, type AllHoursLock } from './locks';
import { chargingStep, slicingStep, weighingStep } from './steps';

interface Reach extends Partial<DayRange> {
  userId?: number;
  /** Only the days with the month and day of `from`. */
  yearly?: boolean;
  /** Leaves no backlog. It is for an import, whose figures are final as soon as it is done. */
  whole?: boolean;
}

const ANY_DAY = { from: '0', to: '9' };
/** Two time zones differ by up to 26 hours. */
const ZONE_SHIFT_DAYS = 2;

/** The first and last day of the slices among `which`, each by an index. */
const edgesOf = (which: Expression<SqlBool>): RawBuilder<unknown> => sql`
  (select min(day) from activity_slices where ${which}) as "from",
  (select max(day) from activity_slices where ${which}) as "to"`;

const within = ({ from, to }: DayRange): RawBuilder<SqlBool> => sql`day between ${from} and ${to}`;

/** One range, or none where there is no such slice. */
async function daysWithHours({ db }: Scope, which: Expression<SqlBool>): Promise<DayRange[]> {
  return (await sql<DayRange>`select ${edgesOf(which)}`.execute(db)).rows.filter(({ from }) => from);
}

/** For each person with hours on open days of the range. */
async function slicingChores({ db }: Scope, range: DayRange, userId?: number): Promise<Chore[]> {
  const isOpen = sql<SqlBool>`user_id = people.id and day > people.bound and day <= ${range.to}`;
  const closedTo = sql`coalesce(${lastClosedMonth(sql.ref('users.id'))}, '0') || '-99'`;
  // With two lower bounds SQLite may start at the earlier, and walk through years of slices.
  const dayBefore = isDay(range.from) ? addDays(range.from, -1) : range.from;
  const { rows } = await sql<DayRange & { id: number }>`
    select id, ${edgesOf(isOpen)} from (
      select id, case when ${closedTo} > ${dayBefore} then ${closedTo} else ${dayBefore} end as bound
      from users where ${userId ? sql`id = ${userId}` : sql`1 = 1`}
    ) as people order by id`.execute(db);
  return rows.filter(({ from }) => from).map((row) => choreOf({ kind: 'slicing', user_id: row.id }, row));
}

async function anniversaries(scope: Scope, first: Day): Promise<DayRange[]> {
  const [worked] = await daysWithHours(scope, sql`day >= ${first}`);
  const days: Day[] = [];
  for (let year = parseInt(worked?.from ?? ''); year <= parseInt(worked?.to ?? ''); year++)
    days.push(`${year}${first.slice(4)}`);
  return days.filter(isDay).map((day) => ({ from: day, to: day }));
}

/** After a change to the rules, recomputes the days with hours that it may reach. */
export async function recomputeOpenDays(
  scope: Scope,
  { userId, from = ANY_DAY.from, to = ANY_DAY.to, yearly = false, whole }: Reach,
): Promise<void> {
  await (userId ? lockHoursOf(scope, userId) : lockAllHours(scope));
  const chores: Chore[] = [];
  for (const range of yearly ? await anniversaries(scope, from) : [{ from, to }])
    chores.push(...(await slicingChores(scope, range, userId)));
  await doOrLeave(scope, chores, slicingStep, whole);
}

/** After a change to a client's contracts, any of its hours on these days may belong to another. */
export async function rechargeClient(
  scope: Scope,
  _lock: AllHoursLock,
  client_id: number,
  range: DayRange,
): Promise<void> {
  const ranges = await daysWithHours(scope, within(range));
  await doOrLeave(
    scope,
    ranges.map((days) => choreOf({ kind: 'charging', client_id }, days)),
    chargingStep,
  );
}

/** After a change to a contract's prices or cycles. */
export async function reweighContract(scope: Scope, _lock: AllHoursLock, contract_id: number): Promise<void> {
  const ranges = await daysWithHours(scope, sql`contract_id = ${contract_id}`);
  await doOrLeave(
    scope,
    ranges.map((days) => choreOf({ kind: 'weighing', contract_id }, days)),
    weighingStep,
  );
}

/** After a change to the company's holidays or working policy, which more than hours depend on. */
export async function applyCalendar(scope: Scope, reach: Omit<Reach, 'userId'>): Promise<void> {
  await recomputeOpenDays(scope, reach);
  for (const { calendarChanged } of scope.services.listeners) await calendarChanged?.(scope, reach.from);
}

/** Another time zone moves midnight, so every day is cut anew. */
export async function recomputeInZone(scope: Scope, zone: string): Promise<void> {
  const { db } = scope;
  await lockAllHours(scope);
  if (await db.selectFrom('closed_months').select('month').limit(1).executeTakeFirst()) {
    throw conflict(
      'O fuso horário não pode mudar depois que um mês foi fechado, pois mudaria as horas dele.',
    );
  }
  const invoice = await findLiveInvoice(scope);
  if (invoice)
    throw conflict(
      `O fuso horário não pode mudar, pois mudaria as horas da fatura nº ${invoice.number}.`,
      INVOICED,
    );
  const chores = (await slicingChores(scope, ANY_DAY)).map((chore) =>
    choreOf(chore, {
      from: addDays(chore.first_day, -ZONE_SHIFT_DAYS),
      to: addDays(chore.last_day, ZONE_SHIFT_DAYS),
    }),
  );
  await doOrLeave({ ...scope, zone }, chores, slicingStep);
  for (const { calendarChanged } of scope.services.listeners) await calendarChanged?.({ ...scope, zone });
}

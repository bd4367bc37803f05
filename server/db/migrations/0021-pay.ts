import { sql } from 'kysely';
import type { SchemaBuilder, UntypedDb } from '../schema-builder';

const HOUR = 3600;
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** An instant as `YYYY-MM-DD HH:mm:ss` on the company's clock. */
type WallClock = (instant: number) => string;

async function companyClock(db: UntypedDb): Promise<WallClock> {
  const { rows } = await sql<{ value: string }>`select value from settings where name = 'time_zone'`.execute(
    db,
  );
  const timeZone = rows[0] ? (JSON.parse(rows[0].value) as string) : 'America/Sao_Paulo';
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (instant) => format.format(instant * 1000);
}

async function addColumns({ addColumn }: SchemaBuilder): Promise<void> {
  for (const weekday of WEEKDAYS) {
    await addColumn('work_policies', `${weekday}_seconds integer`);
    await addColumn('user_schedules', `${weekday}_seconds integer`);
  }
  for (const figure of ['night_extra', 'carried', 'carried_bank', 'carried_extra'])
    await addColumn('activity_slices', `${figure} integer not null default 0`);
  await addColumn('closing_events', 'figures text');
  await addColumn('closed_months', 'unbanked integer not null default 0');
}

/** A bank used to start on the day its user was created. Those with a history keep that day. */
async function keepBankStarts({ db, insertRecords }: SchemaBuilder, clock: WallClock): Promise<void> {
  const { rows } = await sql<{ id: number; created_at: number; employment: number | null }>`
    select users.id, users.created_at, employments.id as employment
    from users left join employments on employments.user_id = users.id
    where employments.bank_starts_on is null and users.id in (
      select user_id from closed_months
      union select user_id from bank_entries
      union select user_id from activities where import_id is not null)
    order by users.id`.execute(db);
  for (const { id, created_at, employment } of rows) {
    const bank_starts_on = clock(created_at).slice(0, 10);
    if (employment)
      await db.updateTable('employments').set({ bank_starts_on }).where('id', '=', employment).execute();
    else await insertRecords('employments', [{ user_id: id, bank_starts_on }]);
  }
}

interface ClosedDay {
  day: string;
  closed_on: string;
  expected: number;
  tracked: boolean;
  inBank: boolean;
  absences: { kind: string; seconds: number }[];
  policy: { tolerance: number; debits_short_days: number };
}

/** The rules by which these days closed. Their results are stored, since today's rules would give others. */
function attendance(
  { day, closed_on, expected, tracked, inBank, absences, policy }: ClosedDay,
  worked: number,
): object {
  const short = tracked && day < closed_on && expected - worked > policy.tolerance ? expected - worked : 0;
  const taken = absences.reduce((sum, { kind, seconds }) => sum + (kind === 'compensation' ? seconds : 0), 0);
  return { worked, expected, short, compensed: taken + (policy.debits_short_days && inBank ? short : 0) };
}

async function keepClosedDays(db: UntypedDb): Promise<void> {
  const months = await sql<{
    user_id: number;
    month: string;
  }>`select user_id, month from closed_months`.execute(db);
  for (const { user_id, month } of months.rows) {
    const thisOne = sql`user_id = ${user_id} and month = ${month}`;
    const stored = await sql<{
      work_days: string;
    }>`select work_days from closed_months where ${thisOne}`.execute(db);
    const { rows } = await sql<{ day: string; covered: number; bank: number }>`
      select day, sum(covered) as covered, sum(bank) as bank from activity_slices
      where user_id = ${user_id} and day between ${`${month}-01`} and ${`${month}-31`} group by day`.execute(
      db,
    );
    const sums = new Map(rows.map((row) => [row.day, row]));
    const days = JSON.parse(stored.rows[0]?.work_days ?? '[]') as ClosedDay[];
    const kept = days.map((day) => ({ ...day, closed: attendance(day, sums.get(day.day)?.covered ?? 0) }));
    const unbanked = days.reduce(
      (sum, { day, inBank }) => sum + (inBank ? 0 : (sums.get(day)?.bank ?? 0)),
      0,
    );
    await sql`update closed_months set work_days = ${JSON.stringify(kept)}, unbanked = ${unbanked} where ${thisOne}`.execute(
      db,
    );
  }
}

/** Until now a slice's HE was always its last seconds, and the night always 22:00 to 05:00. */
async function fillNightExtra(db: UntypedDb, clock: WallClock): Promise<void> {
  const { rows } = await sql<{
    activity_id: number;
    day: string;
    ended_at: number;
    extra: number;
    night: number;
  }>`
    select activity_id, day, ended_at, extra, night from activity_slices where night > 0 and extra > 0`.execute(
    db,
  );
  for (const { activity_id, day, ended_at, extra, night } of rows) {
    const end = Date.parse(`1970-01-01T${clock(ended_at - 1).slice(11)}Z`) / 1000 + 1;
    const byDay = Math.max(0, Math.min(end, 22 * HOUR) - Math.max(end - extra, 5 * HOUR));
    await sql`update activity_slices set night_extra = ${Math.min(night, extra - byDay)}
      where activity_id = ${activity_id} and day = ${day}`.execute(db);
  }
}

export async function up(schema: SchemaBuilder): Promise<void> {
  const { db } = schema;
  const clock = await companyClock(db);
  await addColumns(schema);
  await schema.recordTable('bank_settlements', [
    'user_id integer not null references users',
    'month text not null',
    'entry_id integer references bank_entries on delete cascade',
    'reason text not null',
    'unique (user_id, month)',
  ]);
  await keepBankStarts(schema, clock);
  await keepClosedDays(db);
  await fillNightExtra(db, clock);
  // Open months need the rules of the version that opens them, so the server recomputes them as it starts.
  await sql`insert into settings (name, value) select 'hours_outdated', 'true'
    where exists (select 1 from activity_slices)`.execute(db);
}

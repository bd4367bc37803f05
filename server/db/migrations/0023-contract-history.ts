// Quarters, half years and years counted from the 1st of the starting month, and now count from the start date.
import { sql } from 'kysely';
import type { SchemaBuilder, UntypedDb } from '../schema-builder';

const KEEP_CLOSED_BOUNDARIES = sql`update contracts set period_since = substr(start_date, 1, 8) || '01'
  where period in ('T', 'S', 'A') and substr(start_date, 9) <> '01' and exists (
    select 1 from activity_slices as slices join closed_months on closed_months.user_id = slices.user_id
    where slices.contract_id = contracts.id and closed_months.month >= substr(slices.day, 1, 7))`;

interface QuotaChange {
  id: number;
  contract_id: number;
  starts_on: string;
  start_date: string;
  period: string;
  period_since: string | null;
}

const MONTHS: Record<string, number> = { M: 1, T: 3, S: 6, A: 12 };

const monthNumber = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** The day on which the cycle that held the change starts from now on. */
function startOfItsCycle({ starts_on, start_date, period, period_since }: QuotaChange): string {
  const months = MONTHS[period];
  const elapsed = monthNumber(starts_on) - monthNumber(start_date);
  if (!months || elapsed < months) return start_date;
  const first = monthNumber(start_date) + elapsed - (elapsed % months);
  const [year, month] = [Math.floor(first / 12), first % 12];
  const date = period === 'M' || period_since ? 1 : Number(start_date.slice(8));
  const lastDate = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return new Date(Date.UTC(year, month, Math.min(date, lastDate))).toISOString().slice(0, 10);
}

/** Of several changes within one cycle only the last ever counted, so only that one is kept. */
async function keepQuotasWithCycles(db: UntypedDb): Promise<void> {
  const { rows } = await sql<QuotaChange>`
    select changes.id, contract_id, starts_on, start_date, contracts.period, period_since
    from contract_quotas as changes join contracts on contracts.id = contract_id
    where starts_on <= finish_date order by starts_on`.execute(db);
  for (const changes of Map.groupBy(rows, (row) => `${row.contract_id} ${startOfItsCycle(row)}`).values()) {
    const last = changes.pop()!;
    for (const { id } of changes) await sql`delete from contract_quotas where id = ${id}`.execute(db);
    // A later change may be dated after the end, on the very day to which this one would move.
    const day = startOfItsCycle(last);
    await sql`update contract_quotas set starts_on = ${day} where id = ${last.id} and not exists (
      select 1 from contract_quotas where contract_id = ${last.contract_id} and starts_on = ${day})`.execute(
      db,
    );
  }
}

/** Whoever holds the default Gestor's role closes months, and so also needs to set working hours and holidays. */
async function grantPoliciesToManagers(db: UntypedDb): Promise<void> {
  const { rows } = await sql<{ id: number; permissions: string }>`
    select id, permissions from roles where slug = 'manager'`.execute(db);
  for (const { id, permissions } of rows) {
    const held = JSON.parse(permissions) as string[];
    if (!held.includes('activities.closing')) continue;
    const granted = JSON.stringify([...new Set([...held, 'work.policy.update'])]);
    await sql`update roles set permissions = ${granted} where id = ${id}`.execute(db);
  }
}

export async function up({ db, addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('contracts', 'period_since text');
  await addColumn('contract_quotas', 'period text');
  await KEEP_CLOSED_BOUNDARIES.execute(db);
  await keepQuotasWithCycles(db);
  await grantPoliciesToManagers(db);
}

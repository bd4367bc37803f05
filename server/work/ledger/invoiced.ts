// Which hours an invoice holds. Their times, person, work, contract and charged time stay until it is cancelled.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { DayRange } from '@shared/domain/calendar';
import type { Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import { chargeHours } from './charging';
import type { AllHoursLock } from './locks';
import { setOnSlices, type SliceKey } from './weighing';

export const INVOICED = 'INVOICED';

/** On `activity_slices`. It is written so that SQLite does not go through the index of all such slices. */
const IS_INVOICED = sql<SqlBool>`coalesce(frozen_by, 0) > 0`;

const BILLED_FIELDS = [
  'started_at',
  'ended_at',
  'user_id',
  'client_id',
  'project_id',
  'ticket_id',
  'billable',
] as const;

export const findLiveInvoice = ({ db }: Scope): Promise<{ number: number } | undefined> =>
  db.selectFrom('invoices').select('number').where('cancelled_at', 'is', null).limit(1).executeTakeFirst();

/** By activity, the number of the invoice that freezes it. `which` is a condition on slices. */
export async function loadFreezingInvoices(
  { db }: Scope,
  which: Expression<SqlBool>,
): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('activity_slices')
    .select(['activity_id', sql<number>`(select number from invoices where id = frozen_by)`.as('number')])
    .where(which)
    .where(IS_INVOICED)
    .execute();
  return new Map(rows.map(({ activity_id, number }) => [activity_id, number]));
}

/** Call it before deleting or retiming activities. */
export async function assertNotInvoiced(scope: Scope, activityIds: number[]): Promise<void> {
  for (const batch of inBatches(activityIds)) {
    const [number] = (await loadFreezingInvoices(scope, isAmong('activity_id', batch))).values();
    if (number) {
      throw conflict(
        `Estas horas contam na fatura nº ${number}. Para alterá-las, o financeiro precisa cancelá-la.`,
        INVOICED,
      );
    }
  }
}

/** An invoiced activity's description, type and files may still change. */
export async function assertKeepsInvoiced(
  scope: Scope,
  before: Row<'activities'>,
  after: Row<'activities'>,
): Promise<void> {
  if (before.ended_at !== null && BILLED_FIELDS.some((field) => before[field] !== after[field]))
    await assertNotInvoiced(scope, [before.id]);
}

interface Coverage {
  invoiceId: number;
  clientId: number;
  days: DayRange;
  /** The slices with no contract, each with its rate. */
  hourly: (SliceKey & { rate_id: number })[];
}

/** On `activity_slices` and `invoice_cycles`. */
const COUNTS_IN_BALANCE = sql`invoice_cycles.contract_id = activity_slices.contract_id
  and activity_slices.day between counted_from and counted_to`;

/** Bills a client's hours, and freezes with them the earlier ones that the invoice's stored balances count on. */
export async function coverHours(
  scope: Scope,
  _lock: AllHoursLock,
  { invoiceId, clientId, days, hourly }: Coverage,
): Promise<void> {
  const { db } = scope;
  await setOnSlices(
    scope,
    'rate_id',
    hourly.map((slice) => ({ ...slice, value: slice.rate_id })),
  );
  await sql`update activity_slices set invoice_id = ${invoiceId}, frozen_by = coalesce(frozen_by, ${invoiceId})
    where client_id = ${clientId} and day between ${days.from} and ${days.to} and invoice_id is null
      and coalesce(contract_id, rate_id) is not null`.execute(db);
  await sql`update activity_slices set frozen_by = ${invoiceId} from invoice_cycles
    where invoice_cycles.invoice_id = ${invoiceId} and ${COUNTS_IN_BALANCE} and frozen_by is null`.execute(
    db,
  );
}

/** Unbills a cancelled invoice's hours. Those that a later live invoice counted stay frozen by that one. */
export async function freeHours(scope: Scope, lock: AllHoursLock, invoiceId: number): Promise<void> {
  const { db } = scope;
  await db
    .updateTable('activity_slices')
    .set({ invoice_id: null, rate_id: null })
    .where('invoice_id', '=', invoiceId)
    .execute();
  const nextToCount = sql<number | null>`(select min(invoices.id)
    from invoice_cycles join invoices on invoices.id = invoice_cycles.invoice_id
    where invoices.id > ${invoiceId} and cancelled_at is null and ${COUNTS_IN_BALANCE})`;
  const thawed = await db
    .updateTable('activity_slices')
    .set({ frozen_by: nextToCount })
    .where('frozen_by', '=', invoiceId)
    .returning('activity_id')
    .execute();
  // Their project's contract, or the calendar, may have changed meanwhile.
  for (const batch of inBatches(thawed.map(({ activity_id }) => activity_id)))
    await chargeHours(scope, lock, isAmong('activity_id', batch));
}

/** Hours invoiced at one rate name an equal one instead, so that the first can be removed. */
export async function replaceRate({ db }: Scope, rateId: number, equalId: number): Promise<void> {
  await db.updateTable('activity_slices').set({ rate_id: equalId }).where('rate_id', '=', rateId).execute();
}

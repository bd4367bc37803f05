// The hours behind invoices and statements. They are everyone's: check first that the actor may see them.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { BilledHour } from '@shared/api/billing/figures';
import type { Page } from '@shared/api/core/lists';
import type { DayRange } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Scope } from '../../core/scope';
import { paginateAll, type Paging } from '../../db/lists';
import { keyOfSlice, type SliceKey } from '../../work/ledger/weighing';

/** Conditions for `listHours`. */
export const onInvoice = (invoiceId: number): Expression<SqlBool> => sql`slices.invoice_id = ${invoiceId}`;

export const ofClient = (clientId: number, { from, to }: DayRange): Expression<SqlBool> =>
  sql`slices.client_id = ${clientId} and slices.day between ${from} and ${to}`;

export const ofContract = (contractId: number, { from, to }: DayRange): Expression<SqlBool> =>
  sql`slices.contract_id = ${contractId} and slices.day between ${from} and ${to}`;

/** In order of time. `which` is a condition on `slices`. */
export async function listHours({ db, zone }: Scope, which: Expression<SqlBool>): Promise<BilledHour[]> {
  const rows = await db
    .selectFrom('activity_slices as slices')
    .innerJoin('activities', 'activities.id', 'slices.activity_id')
    .leftJoin('users', 'users.id', 'slices.user_id')
    .leftJoin('projects', 'projects.id', 'slices.project_id')
    .leftJoin('tickets', 'tickets.id', 'slices.ticket_id')
    .leftJoin('invoices', 'invoices.id', 'slices.invoice_id')
    .selectAll('slices')
    .select(['activities.description', 'activities.billable', 'invoices.number'])
    .select(['users.name as user_name', 'projects.name as project_name', 'tickets.title as ticket_title'])
    .where(which)
    .orderBy('slices.started_at')
    .orderBy('slices.activity_id')
    .execute();
  return rows.map((row) => ({
    activity_id: row.activity_id,
    day: row.day,
    started_at: toWallTime(row.started_at, zone),
    ended_at: toWallTime(row.ended_at, zone),
    user: { id: row.user_id, name: row.user_name ?? '' },
    project: presentReference(row.project_id, row.project_name),
    ticket: presentReference(row.ticket_id, row.ticket_title),
    contract_id: row.contract_id,
    description: row.description,
    billable: row.billable === 1,
    seconds: row.seconds,
    charged: row.billable ? row.seconds + row.adjustment : 0,
    invoice: row.invoice_id && row.number ? { id: row.invoice_id, number: row.number } : null,
  }));
}

export const pageOfHours = (
  hours: BilledHour[],
  paging: Paging,
): Page<BilledHour> & { totals: Record<'seconds' | 'charged', number> } => ({
  ...paginateAll(hours, paging),
  totals: {
    seconds: sumOf(hours, ({ seconds }) => seconds),
    charged: sumOf(hours, ({ charged }) => charged),
  },
});

export function amongSlices(hours: BilledHour[], slices: SliceKey[]): BilledHour[] {
  const wanted = new Set(slices.map(keyOfSlice));
  return hours.filter((hour) => wanted.has(keyOfSlice(hour)));
}

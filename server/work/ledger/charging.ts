// The one rule that says which contract an hour counts toward.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import { findRecord, missingReference } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import { IS_OPEN } from './frozen';
import type { AllHoursLock, HoursLock } from './locks';
import { weighHours, type SliceKey } from './weighing';

type Work = Record<
  'activity_id' | 'billable' | 'client_id' | 'project_id' | 'ticket_id' | 'day',
  Expression<unknown>
>;

export function contractOf({
  activity_id,
  billable,
  client_id,
  project_id,
  ticket_id,
  day,
}: Work): RawBuilder<number | null> {
  const inForce = sql`contracts.client_id = ${client_id}
    and ${day} between contracts.start_date and contracts.finish_date`;
  return sql`case
    when ${billable} = 0 then null
    when ${ticket_id} is null then coalesce(
      (select contracts.id from projects join contracts on contracts.id = projects.contract_id
        where projects.id = ${project_id} and ${inForce}),
      (select contracts.id from contract_choices as choices join contracts on contracts.id = choices.contract_id
        where choices.activity_id = ${activity_id} and choices.day = ${day} and choices.project_id = ${project_id}
          and ${inForce}))
    else (
      select contracts.id from tickets, contracts
      where tickets.id = ${ticket_id} and ${inForce}
      order by case
          when contracts.id = tickets.contract_id then 1
          when contracts.product_id = tickets.product_id then 2
          when contracts.product_id is null then 3
          else 4 end,
        contracts.start_date, contracts.id
      limit 1)
    end`;
}

const filingIn = (
  table: 'activities' | 'activity_slices',
): Omit<Work, 'activity_id' | 'billable' | 'day'> => ({
  client_id: sql.ref(`${table}.client_id`),
  project_id: sql.ref(`${table}.project_id`),
  ticket_id: sql.ref(`${table}.ticket_id`),
});

const CHARGED_CONTRACT = contractOf({
  ...filingIn('activity_slices'),
  activity_id: sql.ref('activity_slices.activity_id'),
  billable: sql`(select billable from activities where id = activity_slices.activity_id)`,
  day: sql.ref('activity_slices.day'),
});

/** On `activities`, for one that runs and so has no slices yet. */
export const contractOnDay = (day: Day): RawBuilder<number | null> =>
  contractOf({
    ...filingIn('activities'),
    activity_id: sql.ref('activities.id'),
    billable: sql.ref('activities.billable'),
    day: sql.val(day),
  });

/** The contract that a ticket's billable hours would count toward on a day. */
export const contractOfTicket = (ticket: { id: number; client_id: number }, day: Day): RawBuilder<number> =>
  contractOf({
    activity_id: sql`null`,
    billable: sql`1`,
    client_id: sql.val(ticket.client_id),
    project_id: sql`null`,
    ticket_id: sql.lit(ticket.id),
    day: sql.val(day),
  }).$castTo();

/** A closed month keeps its contracts, but its hours that are still to be billed here can be given one. */
export const MAY_CHANGE_CONTRACT = sql<SqlBool>`frozen_by is null and (${IS_OPEN}
  or contract_id is null and day > (select starts_on from billing_settings))`;

/** Charges anew the slices among `which` that may change. */
export async function chargeHours(
  scope: Scope,
  lock: HoursLock | AllHoursLock,
  which: Expression<SqlBool>,
  contract_id: Expression<number | null> = CHARGED_CONTRACT,
): Promise<void> {
  await scope.db
    .updateTable('activity_slices')
    .set({ contract_id, adjustment: 0 })
    .where(which)
    .where(MAY_CHANGE_CONTRACT)
    .execute();
  await weighHours(scope, lock, which);
}

/** Gives slices outside the term of their project's contract another one, or with null confirms them as hourly work. */
export async function chooseContract(
  scope: Scope,
  lock: AllHoursLock,
  slices: SliceKey[],
  choice: { project_id: number; contract_id: number | null },
): Promise<void> {
  for (const batch of inBatches(slices)) {
    await scope.db
      .insertInto('contract_choices')
      .values(batch.map(({ activity_id, day }) => ({ activity_id, day, ...choice })))
      .onConflict((key) => key.columns(['activity_id', 'day']).doUpdateSet(choice))
      .execute();
    await chargeHours(
      scope,
      lock,
      isAmong(
        'activity_id',
        batch.map(({ activity_id }) => activity_id),
      ),
    );
  }
}

/** Takes a contract's open hours off it, so that it can be deleted. */
export const releaseHours = (scope: Scope, lock: AllHoursLock, contractId: number): Promise<void> =>
  chargeHours(scope, lock, sql`contract_id = ${contractId}`, sql`null`);

interface NamesContract {
  client_id?: number | null;
  contract_id?: number | null;
}

/** The `contract_id` to save on a project or ticket: one of its client's. One left over from a former client is dropped. */
export async function contractToKeep(
  scope: Scope,
  sent: NamesContract,
  stored: NamesContract = {},
): Promise<number | null> {
  const id = sent.contract_id === undefined ? stored.contract_id : sent.contract_id;
  if (!id) return null;
  const contract = await findRecord(scope, 'contracts', id);
  if (!contract) throw missingReference('contract_id');
  if (contract.client_id === (sent.client_id ?? stored.client_id)) return id;
  if (id === stored.contract_id) return null;
  throw invalid('contract_id', 'Este contrato é de outro cliente');
}

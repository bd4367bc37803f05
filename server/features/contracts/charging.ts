// The one rule that says which contract an hour counts toward.
import { sql, type Expression, type SqlBool } from 'kysely';
import { findRecord, missingReference } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';

const IN_FORCE = sql`contracts.client_id = activity_slices.client_id
  and activity_slices.day between contracts.start_date and contracts.finish_date`;

const CHARGED_CONTRACT = sql<number | null>`case
  when (select billable from activities where id = activity_slices.activity_id) = 0 then null
  when activity_slices.ticket_id is null then (
    select contracts.id from projects join contracts on contracts.id = projects.contract_id
    where projects.id = activity_slices.project_id and ${IN_FORCE})
  else (
    select contracts.id from tickets, contracts
    where tickets.id = activity_slices.ticket_id and ${IN_FORCE}
    order by case
        when contracts.id = tickets.contract_id then 1
        when contracts.product_id = tickets.product_id then 2
        when contracts.product_id is null then 3
        else 4 end,
      contracts.start_date, contracts.id
    limit 1)
  end`;

/** On `activity_slices`. The hours of a closed month were billed as they are. */
export const IN_OPEN_MONTH = sql<SqlBool>`not exists (
  select 1 from closed_months
  where closed_months.user_id = activity_slices.user_id and month >= substr(activity_slices.day, 1, 7))`;

/** Charges the open slices among `which` anew. The caller holds their users' locks. */
export async function chargeHours({ db }: Scope, which: Expression<SqlBool>): Promise<void> {
  await db
    .updateTable('activity_slices')
    .set({ contract_id: CHARGED_CONTRACT })
    .where(which)
    .where(IN_OPEN_MONTH)
    .execute();
}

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

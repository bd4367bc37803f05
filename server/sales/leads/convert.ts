import { FIRST_OPPORTUNITY_STATUS } from '@shared/api/sales/opportunities';
import { SELLER_PARTICIPANT } from '@shared/api/sales/participants';
import { insertRecord, lockRecord, updateRecord } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import { createOpportunity } from '../opportunities/changes';
import { findClientNamed } from '../prospects/contact';
import { NO_STEP } from '../prospects/steps';

export const CONVERTED = 4;

/** Returns the opportunity's id. The caller is its manager, where they are one for any client, or else takes part. */
export async function convertLead(scope: SignedInScope, leadId: number): Promise<number> {
  const { db, actor, now } = scope;
  const {
    id: lead_id,
    status_id: _status,
    created_at: _created,
    updated_at: _updated,
    ...inherited
  } = await lockRecord(scope, 'leads', leadId);
  const known = await db
    .selectFrom('opportunities')
    .select('id')
    .where('lead_id', '=', lead_id)
    .executeTakeFirst();
  if (known) return known.id;
  const manager = await db
    .selectFrom('account_managers')
    .select('id')
    .where('user_id', '=', actor.id)
    .where('client_id', 'is', null)
    .executeTakeFirst();
  await updateRecord(scope, 'leads', lead_id, { status_id: CONVERTED, ...NO_STEP });
  const opportunity_id = await createOpportunity(scope, {
    lead_id,
    ...inherited,
    client_id: await findClientNamed(scope, inherited.company_name),
    manager_id: manager?.id,
    current_status_id: FIRST_OPPORTUNITY_STATUS,
    opened_at: now,
  });
  if (!manager) {
    const seller = { opportunity_id, user_id: actor.id, type_id: SELLER_PARTICIPANT };
    await insertRecord(scope, 'opportunity_participants', seller);
  }
  return opportunity_id;
}

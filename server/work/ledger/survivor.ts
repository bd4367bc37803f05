import type { Scope } from '../../core/scope';

/** A device may still name a ticket that has since been merged. The row is held against a merge under way. */
export async function survivorOf({ db }: Scope, ticketId: number): Promise<number> {
  const ticket = await db
    .selectFrom('tickets')
    .select('merged_into_id')
    .where('id', '=', ticketId)
    .forShare()
    .executeTakeFirst();
  return ticket?.merged_into_id ?? ticketId;
}

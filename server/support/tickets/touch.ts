import type { Scope } from '../../core/scope';

/** A change to any part of a ticket is its "Última Alteração". The part has its own audit entry. */
export async function touchTicket({ db, now }: Scope, id: number): Promise<void> {
  await db.updateTable('tickets').set({ updated_at: now }).where('id', '=', id).execute();
}

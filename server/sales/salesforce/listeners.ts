import type { Listeners } from '../../core/scope';

export const listeners: Listeners = {
  // A client holds one account. The other must still lead to it, or a synchronisation would bring the duplicate back.
  async clientsMerging({ db }, duplicate, kept) {
    if (!duplicate.sales_force_id || !kept.sales_force_id) return;
    await db
      .insertInto('merged_accounts')
      .values({ sales_force_id: duplicate.sales_force_id, client_id: kept.id })
      .execute();
  },
};

import { sql } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { Row } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Db } from '../../db/database';

/** At the end of `day`; by default, with every settlement. */
export async function readBalance(db: Db, accountId: number, day: Day = '9999-12-31'): Promise<number> {
  const moved = sql<number>`(select coalesce(sum(amount), 0) from settlements
    where account_id = accounts.id and date <= ${day})`;
  const own = db
    .selectFrom('accounts')
    .select(['opening_balance', moved.as('moved')])
    .where('id', '=', accountId);
  const account = found(await own.executeTakeFirst());
  return account.opening_balance + account.moved;
}

export function assertActive({ active, name }: Row<'accounts'>, field = 'account_id'): void {
  if (!active) throw invalid(field, `A conta "${name}" está inativa. Escolha outra, ou reative-a.`);
}

// Which stored transaction a row stands for, so that nothing is owed twice.
import type { TransactionKind } from '@shared/domain/finance';
import type { Scope } from '../../core/scope';
import { eachInTurns, nameKey } from '../planning/plan';
import type { BillRow } from '../reading/bill-row';

export interface Candidate {
  row: BillRow & { key: number; title: string };
  /** A stored client or provider. */
  partyId: number | undefined;
}

interface Twin {
  id: number;
  description: string;
}

/** Comes before a document's number in a description. */
export const DOCUMENT = 'Doc. ';

const likeness = (
  partyId: number | null | undefined,
  due: string,
  amount: number,
  description: string,
): string => `${partyId ?? nameKey(description)}\n${due}\n${amount}`;

/**
 * Each stored transaction answers for one row: the one that imported it, even after an edit or a payment, or else
 * one with its party, due date and amount. Two imported ones with different documents are never the same.
 */
export async function matchBills<Plan extends Candidate>(
  { db }: Scope,
  kind: TransactionKind,
  plans: Plan[],
): Promise<Map<Plan, Twin>> {
  const stored = await db
    .selectFrom('transactions')
    .leftJoin('import_holds as holds', (join) =>
      join.onRef('holds.record_id', '=', 'transactions.id').on('holds.table_name', '=', 'transactions'),
    )
    .select(['id', 'description', 'due_date', 'amount', 'client_id', 'provider_id', 'holds.row_key'])
    .where('kind', '=', kind)
    .orderBy('id')
    .execute();
  const byKey = Map.groupBy(stored, ({ row_key }) => row_key);
  const byLikeness = Map.groupBy(stored, (each) =>
    likeness(each.client_id ?? each.provider_id, each.due_date, each.amount, each.description),
  );
  const twins = new Map<Plan, Twin>();
  const taken = new Set<number>();
  function claim(plan: Plan, candidates: Twin[] = []): void {
    const twin = !twins.has(plan) && candidates.find(({ id }) => !taken.has(id));
    if (!twin) return;
    taken.add(twin.id);
    twins.set(plan, twin);
  }
  await eachInTurns(plans, (plan) => claim(plan, byKey.get(plan.row.key)));
  await eachInTurns(plans, (plan) => {
    const { due_date, amount, open, title, document } = plan.row;
    const alike = [amount, open].flatMap(
      (cents) => byLikeness.get(likeness(plan.partyId, due_date, cents, title)) ?? [],
    );
    const isOther = ({ row_key, description }: (typeof stored)[number]): boolean =>
      row_key !== null &&
      document !== null &&
      description.includes(DOCUMENT) &&
      !`${description} `.includes(`${DOCUMENT}${document} `);
    claim(
      plan,
      alike.filter((each) => !isOther(each)),
    );
  });
  return twins;
}

// Which stored contract a row stands for, so that no client is billed twice.
import { sql } from 'kysely';
import type { Scope } from '../../core/scope';
import type { NamedClient } from '../planning/client-names';
import { eachInTurns, nameKey } from '../planning/plan';
import type { ContractRow } from '../reading/contract-row';
import type { Option } from './options';

export interface Staged extends Omit<ContractRow, 'finish_date' | 'fee' | 'overage_rate'> {
  line: number;
  finish_date: string;
  prices: { fee: number; overage_rate: number } | null;
}

export interface Planned {
  row: Staged;
  client: NamedClient;
  type: Option | undefined;
  product: Option | undefined;
}

const loadStored = ({ db }: Scope) =>
  db
    .selectFrom('contracts')
    .leftJoin('contract_prices as prices', (join) =>
      join.on('prices.id', '=', sql`(select min(id) from contract_prices where contract_id = contracts.id)`),
    )
    .select([
      'contracts.id',
      'client_id',
      'type_id',
      'product_id',
      'start_date',
      'finish_date',
      'period',
      'quota',
    ])
    .select(['prices.id as prices_id', 'prices.fee', 'prices.overage_rate'])
    .orderBy('contracts.id')
    .execute();

export type Stored = Awaited<ReturnType<typeof loadStored>>[number];
type Term = Pick<Stored, 'start_date' | 'finish_date'>;

const overlap = (a: Term, b: Term): boolean => a.start_date <= b.finish_date && b.start_date <= a.finish_date;

/** What the row does not name may be anything. */
const mayBe = (stored: Stored, { row, type, product }: Planned): boolean =>
  overlap(stored, row) &&
  (type?.id ?? stored.type_id) === stored.type_id &&
  (product?.id ?? stored.product_id) === stored.product_id;

export const isAlike = (a: Staged, b: Staged): boolean =>
  overlap(a, b) && nameKey(a.type) === nameKey(b.type) && nameKey(a.product) === nameKey(b.product);

export function differenceOf(
  stored: Stored,
  { finish_date, period, quota, prices }: Staged,
): string | undefined {
  const differing = [
    stored.finish_date !== finish_date && 'fim',
    stored.period !== period && 'periodicidade',
    stored.quota !== quota && 'horas',
    prices && (stored.fee !== prices.fee || stored.overage_rate !== prices.overage_rate) && 'preços',
  ].filter(Boolean);
  return differing.length > 0 ? `Já existe, e fica como está. Difere em: ${differing.join(', ')}` : undefined;
}

interface Matches {
  /** The stored contracts that start on a row's day. */
  twins: Map<Stored, Staged>;
  /** The other rows, each with the stored contract that it would overlap, if any. */
  others: { plan: Planned; rival: Stored | undefined }[];
}

/** Each stored contract answers for one row, and the rows that name more choose first. */
export async function matchStored(scope: Scope, planned: Planned[]): Promise<Matches> {
  const storedOf = Map.groupBy(await loadStored(scope), ({ client_id }) => client_id);
  const twins = new Map<Stored, Staged>();
  const vagueness = ({ type, product }: Planned): number => Number(!type) + Number(!product);
  const rivalsOf = (plan: Planned): Stored[] =>
    (storedOf.get(plan.client.id) ?? []).filter((stored) => !twins.has(stored) && mayBe(stored, plan));
  await eachInTurns(
    planned.toSorted((a, b) => vagueness(a) - vagueness(b)),
    (plan) => {
      const same = rivalsOf(plan).filter(({ start_date }) => start_date === plan.row.start_date);
      const twin = same.find((stored) => !differenceOf(stored, plan.row)) ?? same[0];
      if (twin) twins.set(twin, plan.row);
    },
  );
  const matched = new Set(twins.values());
  const others = planned.filter(({ row }) => !matched.has(row));
  return { twins, others: others.map((plan) => ({ plan, rival: rivalsOf(plan)[0] })) };
}

// Both reports add up the same movements, so their totals agree.
import { sql } from 'kysely';
import type { cashFlow, CashMonth, CategoryResult } from '@shared/api/finance/cash-flow';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { monthOf, monthRange, monthsOf, shiftMonth, type Month } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';

type Request = Query<typeof cashFlow.months>;
type Flows = Pick<CashMonth, 'received' | 'paid' | 'to_receive' | 'to_pay'>;

const MOST_MONTHS = 120;

/** `cents` is positive. */
interface Movement {
  month: Month;
  category_id: number | null;
  flow: keyof Flows | 'transfer_in' | 'transfer_out';
  cents: number;
}

/** Everything up to the period's end, since the balance carries over. */
async function loadMovements(
  { db, now, zone }: Scope,
  { from, to, account_id, until = '9' }: Request,
): Promise<Movement[]> {
  if (to < from || to >= shiftMonth(from, MOST_MONTHS))
    throw invalid('to', `Escolha um período de 1 a ${MOST_MONTHS} meses`);
  const onAccount = (table: string): unknown => allOf(equalities({ [`${table}.account_id`]: account_id }));
  const { rows } = await sql<Movement>`
    select substr(date, 1, 7) as month, category_id, abs(sum(settlements.amount)) as cents,
      case when origin <> 'transfer' then case kind when 'payable' then 'paid' else 'received' end
        else case kind when 'payable' then 'transfer_out' else 'transfer_in' end end as flow
    from settlements join transactions on transactions.id = transaction_id
    where ${onAccount('settlements')} group by 1, 2, 4
    union all
    select substr(due_date, 1, 7), category_id, sum(amount - settled),
      case kind when 'payable' then 'to_pay' else 'to_receive' end
    from transactions where settled < amount and due_date <= ${until}
      and ${onAccount('transactions')} group by 1, 2, 4`.execute(db);
  const thisMonth = monthOf(dayOf(now, zone));
  const isLate = ({ flow, month }: Movement): boolean => flow.startsWith('to_') && month < thisMonth;
  return rows
    .map((row) => (isLate(row) ? { ...row, month: thisMonth } : row))
    .filter(({ month }) => month <= to);
}

const centsOf = (movements: Movement[], flow: Movement['flow']): number =>
  sumOf(movements, (movement) => (movement.flow === flow ? movement.cents : 0));

const flowsOf = (movements: Movement[]): Flows => ({
  received: centsOf(movements, 'received'),
  paid: centsOf(movements, 'paid'),
  to_receive: centsOf(movements, 'to_receive'),
  to_pay: centsOf(movements, 'to_pay'),
});

const transfersOf = (movements: Movement[]): number =>
  centsOf(movements, 'transfer_in') - centsOf(movements, 'transfer_out');

function netOf(movements: Movement[]): number {
  const { received, paid, to_receive, to_pay } = flowsOf(movements);
  return received + to_receive - paid - to_pay + transfersOf(movements);
}

export async function readCashFlow(scope: Scope, request: Request): Promise<Reply<typeof cashFlow.months>> {
  const movements = await loadMovements(scope, request);
  const { opening } = await scope.db
    .selectFrom('accounts')
    .select(sql<number>`coalesce(sum(opening_balance), 0)`.as('opening'))
    .where(allOf(equalities({ id: request.account_id })))
    .executeTakeFirstOrThrow();
  const balanceBefore = (limit: Month): number =>
    opening + netOf(movements.filter(({ month }) => month < limit));
  const data = monthsOf({ from: monthRange(request.from).from, to: monthRange(request.to).to }).map(
    (month) => {
      const own = movements.filter((movement) => movement.month === month);
      return {
        month,
        ...flowsOf(own),
        transfers: transfersOf(own),
        balance: balanceBefore(shiftMonth(month, 1)),
      };
    },
  );
  return { opening_balance: balanceBefore(request.from), data };
}

/** By group, then by name; what has no category comes last. */
export async function readResult(scope: Scope, request: Request): Promise<CategoryResult[]> {
  const movements = (await loadMovements(scope, request)).filter(
    ({ month, flow }) => month >= request.from && !flow.startsWith('transfer'),
  );
  const byCategory = Map.groupBy(movements, (movement) => movement.category_id);
  const categories = await scope.db
    .selectFrom('categories')
    .innerJoin('category_groups', 'category_groups.id', 'categories.category_id')
    .select(['categories.id', 'categories.name', 'category_id', 'category_groups.name as group_name'])
    .orderBy('category_id')
    .orderBy(sql`fold(categories.name)`)
    .execute();
  const lines = categories.map(({ id, name, category_id, group_name }) => ({
    category: { id, name },
    group: { id: category_id, name: group_name },
  }));
  return [...lines, { category: null, group: null }].flatMap((line) => {
    const own = byCategory.get(line.category?.id ?? null);
    return own ? { ...line, ...flowsOf(own) } : [];
  });
}

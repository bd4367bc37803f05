// Expenses, the sales pipeline and finance.
import { addDays } from '@shared/domain/calendar';
import { signOf } from '@shared/domain/finance';
import { dayOf, toInstant } from '@shared/domain/time';
import { lineColumns } from '../sales/lines';
import type { Company } from './company';
import { insertMany, spread, times, YEARS, type ScaleKit } from './kit';
import { randomText, randomTitle, WORK } from './words';

export async function createExpenses(kit: ScaleKit, { userIds, projects }: Company): Promise<void> {
  const { scope, random, scaled } = kit;
  const expenses = spread(kit, scaled(50_000), (day) => ({
    user_id: random.pick(userIds),
    project_id: random.pick(projects).id,
    type_id: random.between(1, 4),
    center_id: random.between(1, 3),
    description: random.pick(WORK),
    amount: random.between(1000, 40_000),
    day,
    created_at: toInstant(day, scope.zone),
  }));
  await insertMany(scope, 'expenses', expenses);
}

export async function createSales(kit: ScaleKit, { userIds, clientIds }: Company): Promise<void> {
  const { scope, random, scaled } = kit;
  const founded = { created_at: toInstant(YEARS.from, scope.zone) };
  const managers = await insertMany(
    scope,
    'account_managers',
    userIds.slice(0, scaled(20)).map((user_id) => ({ user_id, ...founded })),
  );
  const providers = await insertMany(
    scope,
    'providers',
    times(scaled(100), (index) => ({ name: `Fornecedor Fictício ${index + 1}`, ...founded })),
  );
  const deals = (count: number): { title: string; created_at: number }[] =>
    spread(kit, scaled(count), (day) => ({
      title: randomTitle(random),
      created_at: toInstant(day, scope.zone),
    }));

  await insertMany(
    scope,
    'leads',
    deals(5000).map((lead) => ({ ...lead, status_id: random.between(1, 3) })),
  );
  const opportunities = await insertMany(
    scope,
    'opportunities',
    deals(10_000).map((deal) => ({
      ...deal,
      client_id: random.pick(clientIds),
      manager_id: random.pick(managers).id,
      current_status_id: random.between(1, 6),
      opened_at: deal.created_at,
      expected_date: addDays(dayOf(deal.created_at, scope.zone), 45),
      notes: randomText(random, 1),
    })),
  );
  await insertMany(
    scope,
    'proposals',
    opportunities.map(({ id, expected_date, created_at }) => ({
      opportunity_id: id,
      name: 'Proposta comercial',
      currency: random.chance(0.1) ? ('USD' as const) : ('BRL' as const),
      date: expected_date,
      amount: random.between(100_000, 20_000_000),
      preferential: 1,
      created_at,
    })),
  );
  const sales = await insertMany(
    scope,
    'sales',
    deals(3000).map((deal) => ({
      ...deal,
      description: deal.title,
      client_id: random.pick(clientIds),
      author_id: random.pick(managers).user_id,
      status_id: random.between(1, 4),
      sold_at: deal.created_at,
    })),
  );
  await insertMany(
    scope,
    'sale_items',
    sales.flatMap(({ id, title, created_at }) =>
      times(3, () => ({
        ...lineColumns({ name: title, unit_price: random.between(50_000, 900_000), unit_cost_price: 40_000 }),
        sale_id: id,
        created_at,
      })),
    ),
  );
  await insertMany(
    scope,
    'orders',
    sales.map(({ id, title, author_id, created_at }) => ({
      sale_id: id,
      name: title,
      type: 'E' as const,
      status_id: random.between(1, 4),
      user_id: author_id,
      provider_id: random.pick(providers).id,
      created_at,
    })),
  );
}

/** All but the last two months' entries are settled. */
export async function createFinance(kit: ScaleKit, { clientIds }: Company): Promise<void> {
  const { scope, random, scaled } = kit;
  const created_at = toInstant(YEARS.from, scope.zone);
  const accounts = await insertMany(
    scope,
    'accounts',
    times(4, (index) => ({ name: `Conta ${index + 1}`, type_id: 1, company_id: 1, created_at })),
  );
  const entries = spread(kit, scaled(40_000), (due_date) => {
    const amount = random.between(10_000, 2_000_000);
    const isIncome = random.chance(0.55);
    return {
      kind: isIncome ? ('receivable' as const) : ('payable' as const),
      description: randomTitle(random),
      amount,
      settled: due_date < addDays(YEARS.to, -60) ? amount : 0,
      due_date,
      account_id: random.pick(accounts).id,
      category_id: isIncome ? 4 : random.between(5, 9),
      client_id: isIncome ? random.pick(clientIds) : null,
      labels: '[]',
      created_at: toInstant(due_date, scope.zone),
    };
  });
  const paid = (await insertMany(scope, 'transactions', entries)).filter(({ settled }) => settled > 0);
  await insertMany(
    scope,
    'settlements',
    paid.map((entry) => ({
      transaction_id: entry.id,
      account_id: entry.account_id,
      date: entry.due_date,
      amount: signOf(entry.kind) * entry.amount,
      created_at: entry.created_at,
    })),
  );
}

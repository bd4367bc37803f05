import { COMMENT_TYPE } from '@shared/api/sales/comments';
import { addDays } from '@shared/domain/calendar';
import { totalOf, type ProposalLine } from '@shared/domain/proposal-lines';
import { insertRecord, type Row } from '../../core/records';
import type { Scope, SignedInScope } from '../../core/scope';
import { createOpportunity, updateOpportunity } from '../../sales/opportunities/changes';
import { replaceLines } from '../../sales/opportunities/proposal-lines';
import { actingAs, backThen, daysAgo, peopleIn } from '../kit/helpers';
import { createRandom, type Random } from '../kit/random';

const [PROSPECT, QUALIFIED, PROPOSED, NEGOTIATING, WON, LOST] = [1, 2, 3, 4, 5, 6];

/** Client, days ago, status, title, product, quantity, and the provider's unit price in reais. */
const OPPORTUNITIES: [number, number, number, string, number, number, number][] = [
  [1, 88, WON, 'Servidores para o centro de distribuição', 3, 2, 38_500],
  [2, 70, WON, 'Rede do novo pronto-socorro', 5, 6, 7_200],
  [4, 66, LOST, 'Notebooks para as obras', 4, 15, 5_400],
  [0, 52, WON, 'Painéis para a diretoria', 2, 10, 1_850],
  [5, 40, NEGOTIATING, 'Nobreaks para as lojas', 6, 12, 4_900],
  [3, 33, NEGOTIATING, 'Backup em nuvem', 7, 24, 310],
  [0, 25, PROPOSED, 'WMS para a nova fábrica', 1, 1, 96_000],
  [6, 18, PROPOSED, 'Laboratório de informática', 4, 30, 5_200],
  [2, 12, QUALIFIED, 'ERP para a rede de clínicas', 0, 3, 42_000],
  [4, 6, PROSPECT, 'Indicadores de obras', 2, 5, 1_850],
  [1, 2, PROSPECT, 'Renovação dos switches', 5, 4, 7_200],
];

const SERVICES: ProposalLine[] = [
  { kind: 'hours', description: 'Implantação e treinamento', quantity: 120, unit_price: 19_000 },
  {
    kind: 'monthly',
    description: 'Suporte e sustentação',
    quantity: 12,
    unit_price: 320_000,
    included_hours: 16,
    overage_rate: 21_000,
  },
];

async function proposeServices(scope: SignedInScope, opportunity_id: number): Promise<void> {
  const { id } = await insertRecord(scope, 'proposals', {
    opportunity_id,
    name: 'Implantação com suporte mensal',
    currency: 'BRL',
    amount: totalOf(SERVICES),
    date: daysAgo(scope, 0),
    valid_until: daysAgo(scope, -30),
    terms: 'As horas são faturadas no mês seguinte ao trabalho.',
  });
  await replaceLines(scope, id, SERVICES);
}

async function addDeal(
  scope: SignedInScope,
  opportunity_id: number,
  product: Row<'products'>,
  [quantity, price]: [number, number],
  random: Random,
): Promise<void> {
  const { provider_id, name, description, part_number, ncm } = product;
  const date = daysAgo(scope, 0);
  const code = String(random.between(10_000, 99_999));
  await insertRecord(scope, 'mappings', {
    opportunity_id,
    provider_id,
    code,
    date,
    expires_at: addDays(date, 45),
    user_id: scope.actor.id,
  });
  const quote = await insertRecord(scope, 'quotes', { opportunity_id, provider_id, code: `COT-${code}` });
  const item = { quote_id: quote.id, provider_id, item_currency: 'BRL', tax_cofins: 925 } as const;
  const taxes = ncm
    ? { type_id: 1, tax_iss: 0, tax_icms: 1800, tax_ipi: 1500 }
    : { type_id: 2, tax_iss: 500, tax_icms: 0, tax_ipi: 0 };
  await insertRecord(scope, 'quote_items', {
    ...item,
    ...taxes,
    product_id: product.id,
    name,
    description,
    part_number,
    ncm,
    item_amount: price * 100,
    quantity: quantity * 100,
  });
  await insertRecord(scope, 'quote_items', {
    ...item,
    type_id: 2,
    tax_iss: 500,
    tax_icms: 0,
    tax_ipi: 0,
    description: 'Instalação e configuração',
    part_number: 'SRV-INST',
    item_amount: 18_000,
    quantity: 1600,
  });
  await insertRecord(scope, 'proposals', {
    opportunity_id,
    date,
    name: 'Proposta comercial',
    currency: 'BRL',
    amount: quantity * price * 145,
    preferential: 1,
  });
  await insertRecord(scope, 'opportunity_interactions', {
    opportunity_id,
    user_id: scope.actor.id,
    type_id: COMMENT_TYPE,
    text: 'Proposta enviada. O cliente responde depois da reunião de diretoria.',
  });
}

export async function fillOpportunities(scope: Scope): Promise<void> {
  const random = createRandom(70);
  const clients = await scope.db.selectFrom('clients').select('id').orderBy('id').execute();
  const products = await scope.db.selectFrom('products').selectAll().orderBy('id').execute();
  const manager = await scope.db
    .selectFrom('account_managers')
    .select('id')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  const [seller] = await peopleIn(scope, 'sales');
  const staff = await peopleIn(scope, 'admin', 'manager');
  for (const [client, age, status, title, productPlace, ...order] of OPPORTUNITIES) {
    const product = products[productPlace];
    if (!seller || !product) continue;
    const then = backThen(actingAs(scope, seller), age);
    const id = await createOpportunity(then, {
      title,
      client_id: clients[client]?.id,
      manager_id: manager.id,
      current_status_id: PROSPECT,
      opened_at: then.now,
      expected_date: daysAgo(then, -42),
      notes: `${order[0]} × ${product.name}, com instalação.`,
    });
    await insertRecord(then, 'opportunity_participants', {
      opportunity_id: id,
      user_id: random.pick(staff).id,
      type_id: 2,
    });
    if (status >= PROPOSED) await addDeal(then, id, product, order, random);
    if (status === QUALIFIED) await proposeServices(then, id);
    await updateOpportunity(backThen(actingAs(scope, seller), Math.floor(age * 0.7)), id, {
      current_status_id: status,
      ...(status === NEGOTIATING && {
        next_step: 'Cobrar a resposta',
        next_step_on: daysAgo(scope, age - 42),
      }),
    });
  }
}

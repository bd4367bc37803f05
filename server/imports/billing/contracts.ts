import type { ImportSettings } from '@shared/api/imports/imports';
import { validate } from '@shared/api/core/validate';
import { contractForm, FINISHES_BEFORE_START } from '@shared/api/work/contracts';
import { formatDay } from '@shared/domain/calendar';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import { formatExactly } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import { HOUR } from '@shared/domain/time';
import { createPrices } from '../../billing/prices/contract-prices';
import { found } from '../../core/refusals';
import { can } from '../../core/scope';
import { createContract } from '../../work/contracts/changes';
import { lockAllHours } from '../../work/ledger/locks';
import { loadClientNames, type NamedClient } from '../planning/client-names';
import { MAX_NAME_LENGTH } from '../planning/names';
import { emptyOutcome, skipStored } from '../planning/outcome';
import { eachInTurns, SAMPLE_ROWS, stageRows, type Publishing, type Stager } from '../planning/plan';
import type { ContractRow } from '../reading/contract-row';
import { differenceOf, isAlike, matchStored, type Planned, type Staged, type Stored } from './contract-twins';
import { finderOf, type Option } from './options';

/** A contract must have an end. */
const NO_END = '2099-12-31';
const HEADERS = [
  'Cliente',
  'Tipo',
  'Início',
  'Fim',
  'Periodicidade',
  'Horas',
  'Valor do ciclo',
  'Hora excedente',
];

function stageContract(
  { fee, overage_rate, ...row }: ContractRow,
  line: number,
  settings: ImportSettings,
): Staged | string {
  const staged = { ...row, line, finish_date: row.finish_date ?? NO_END, prices: null };
  if (row.ended) return staged;
  if (staged.finish_date < row.start_date) return FINISHES_BEFORE_START;
  if (!row.finish_date && row.period === 'C')
    return 'Informe o fim de um contrato cujas horas valem pelo prazo todo';
  if ((row.client?.length ?? 0) > MAX_NAME_LENGTH)
    return `Cliente: Use no máximo ${MAX_NAME_LENGTH} caracteres`;
  const hours = validate(contractForm.entries.hours_qty, row.quota / HOUR);
  if (!hours.ok) return found(hours.errors[0]).message;
  if (fee === null)
    return overage_rate === null ? staged : 'Informe o valor do ciclo, ou 0 se só as horas são cobradas';
  const overage = overage_rate ?? (row.quota > 0 ? settings.default_overage_rate : 0);
  if (typeof overage !== 'number')
    return 'Falta o valor da hora excedente. Informe-o na linha ou como padrão; use 0 se não é cobrada';
  return fee < 0 || overage < 0
    ? 'Os valores não podem ser negativos'
    : { ...staged, prices: { fee, overage_rate: overage } };
}

const sampleOf = ({ row, client, type }: Planned, usualType: Option | undefined): string[] => [
  client.name,
  (type ?? usualType)?.name ?? '',
  formatDay(row.start_date),
  formatDay(row.finish_date),
  CONTRACT_PERIODS[row.period],
  formatExactly(row.quota),
  ...[row.prices?.fee, row.prices?.overage_rate].map((cents) =>
    cents === undefined ? '' : formatMoney(cents),
  ),
];

async function price(scope: Publishing, contractId: number, { start_date, prices }: Staged): Promise<void> {
  if (prices)
    scope.note(
      'contract_prices',
      await createPrices(scope, contractId, { ...prices, starts_on: start_date }),
    );
}

async function storeContract(
  scope: Publishing,
  { row, client, type, product }: Planned,
  usualType?: Option,
): Promise<void> {
  const { start_date, finish_date, period, quota } = row;
  const links = { client_id: client.id, type_id: found(type ?? usualType).id, product_id: product?.id };
  const id = await createContract(scope, {
    ...links,
    start_date,
    finish_date,
    period,
    hours_qty: quota / HOUR,
    prorate: 1,
  });
  await price(scope, scope.note('contracts', id), row);
}

export const stageContracts: Stager = async (source, zone, report) => {
  const { rows, ...settled } = await stageRows(
    { ...source, kind: 'contracts' as const },
    zone,
    report,
    (row, line) => stageContract(row, line, source.settings),
  );

  return async (reader, hold) => {
    if (hold) await lockAllHours(reader);
    const outcome = emptyOutcome(settled, HEADERS);
    const clients = await loadClientNames(reader, source.settings);
    const types = await reader.db
      .selectFrom('contract_types')
      .select(['id', 'name'])
      .orderBy('position')
      .execute();
    const products = await reader.db.selectFrom('products').select(['id', 'name']).execute();
    const findType = finderOf(types, outcome, (name) => `Tipo de contrato não cadastrado: ${name}`);
    const findProduct = finderOf(products, outcome, (name) => `Produto não cadastrado: ${name}`);
    const mayPrice = !reader.actor || can(reader, 'prices.update');
    const refuse = ({ line }: Staged, reason: string): void => void outcome.refusals.push({ line, reason });
    const accepted = new Map<number | NamedClient, Staged[]>();
    const planned: Planned[] = [];

    await eachInTurns(rows, (row) => {
      if (row.ended)
        return void outcome.skipped_rows.push({ line: row.line, reason: `Fora de vigor: ${row.ended}` });
      if (row.prices && !mayPrice)
        return refuse(row, 'Você não tem permissão para definir preços. Deixe essas colunas de fora');
      const client = found(clients.find(row.client, row.client_tax_id) ?? undefined);
      client.rows++;
      const reason = clients.refusalOf(client);
      if (reason) return refuse(row, reason);
      const earlier = accepted.get(client.id || client) ?? [];
      if (earlier.some((other) => isAlike(other, row)))
        return refuse(
          row,
          'Outra linha tem um contrato deste cliente no mesmo período. Se são dois, dê a cada um o seu tipo ou produto',
        );
      accepted.set(client.id || client, [...earlier, row]);
      planned.push({ row, client, type: findType(row.type), product: findProduct(row.product) });
    });

    const { twins, others } = await matchStored(reader, planned);
    for (const { plan, rival } of others) {
      if (rival)
        refuse(
          plan.row,
          `O cliente já tem um contrato de ${formatDay(rival.start_date)} a ${formatDay(rival.finish_date)}, e seria cobrado duas vezes`,
        );
      else plan.client.needed = true;
    }
    const fresh = others.flatMap(({ plan, rival }) => (rival ? [] : plan));
    const unpriced = new Map<Stored, Staged>();
    for (const [stored, row] of twins) {
      // A fee is that of one cycle, so it fits only a contract of the same periodicity.
      if (row.prices && !stored.prices_id && stored.period === row.period) {
        unpriced.set(stored, row);
        outcome.updates.push({
          line: row.line,
          change: `${row.client ?? 'O contrato'}: ganha os preços, ${formatMoney(row.prices.fee)} por ciclo`,
        });
      } else skipStored(outcome, row.line, differenceOf(stored, row));
    }

    clients.describe(outcome);
    outcome.imported = fresh.length;
    outcome.updated = unpriced.size;
    outcome.sample.rows = fresh.slice(0, SAMPLE_ROWS).map((plan) => sampleOf(plan, types[0]));
    return {
      outcome,
      async store(scope) {
        await clients.create(scope);
        await eachInTurns(fresh, (plan) => storeContract(scope, plan, types[0]), scope.report);
        for (const [stored, row] of twins) {
          scope.hold('contracts', stored.id, 0);
          if (unpriced.has(stored)) await price(scope, stored.id, row);
          if (stored.prices_id && row.prices) scope.hold('contract_prices', stored.prices_id, 0);
        }
      },
    };
  };
};

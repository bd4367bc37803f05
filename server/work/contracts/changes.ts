import { sql, type SqlBool } from 'kysely';
import { FINISHES_BEFORE_START, toSeconds, type contracts } from '@shared/api/work/contracts';
import type { Body } from '@shared/api/core/endpoint';
import { cycleAt } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { differences } from '../../core/audit';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockAllHours, type AllHoursLock } from '../ledger/locks';
import { MAY_CHANGE_CONTRACT, releaseHours } from '../ledger/charging';
import { INVOICED } from '../ledger/invoiced';
import { rechargeClient } from '../ledger/recompute';
import { readTerms } from '../ledger/terms';
import { keepQuotasWithCycles, writeEntry } from './history';
import { assertNeverInvoiced, keepingSettledCycles } from './settled';

type ContractRow = Row<'contracts'>;
type ContractChange = Body<typeof contracts.update>;

const TERM = ['client_id', 'start_date', 'finish_date'] as const;

function assertTerm({ start_date, finish_date }: Pick<ContractRow, 'start_date' | 'finish_date'>): void {
  if (finish_date < start_date) throw invalid('finish_date', FINISHES_BEFORE_START);
}

/** Any hour or ticket of the client within the term may now belong to another contract. */
async function chargeTerm(
  scope: Scope,
  lock: AllHoursLock,
  { client_id, start_date, finish_date }: ContractRow,
): Promise<void> {
  await rechargeClient(scope, lock, client_id, { from: start_date, to: finish_date });
  for (const { contractsChanged } of scope.services.listeners) await contractsChanged?.(scope, client_id);
}

export async function createContract(
  scope: Scope,
  { hours_qty, quota_from: _everyCycle, ...fields }: Body<typeof contracts.create>,
): Promise<number> {
  assertTerm(fields);
  const lock = await lockAllHours(scope);
  const contract = await insertRecord(scope, 'contracts', { ...fields, quota: toSeconds(hours_qty) });
  await chargeTerm(scope, lock, contract);
  return contract.id;
}

/** A form that sends back today's periodicity, or today's quota with no day chosen, changes nothing. */
async function changeHistory(
  scope: Scope,
  id: number,
  { hours_qty, period, quota_from }: Pick<ContractChange, 'hours_qty' | 'period' | 'quota_from'>,
): Promise<void> {
  const terms = await readTerms(scope, id);
  const current = cycleAt(terms, dayOf(scope.now, scope.zone));
  await writeEntry(scope, terms, quota_from ? cycleAt(terms, quota_from) : current, {
    quota: hours_qty === undefined ? undefined : toSeconds(hours_qty),
    period: period === current.period ? undefined : period,
  });
}

/** Closed and invoiced hours keep their contract, so the contract must keep covering them. */
async function assertCoversClosedHours({ db }: Scope, contract: ContractRow): Promise<void> {
  const stray = await db
    .selectFrom('activity_slices')
    .select([
      'client_id',
      'day',
      sql<number | null>`(select number from invoices where id = frozen_by)`.as('invoice'),
    ])
    .where('contract_id', '=', contract.id)
    .where(sql<SqlBool>`not (${MAY_CHANGE_CONTRACT})`)
    .where((eb) =>
      eb.or([
        eb('client_id', '!=', contract.client_id),
        eb('day', '<', contract.start_date),
        eb('day', '>', contract.finish_date),
      ]),
    )
    .limit(1)
    .executeTakeFirst();
  if (!stray) return;
  if (stray.invoice)
    throw conflict(
      `Esta mudança deixaria fora do contrato horas que contam na fatura nº ${stray.invoice}. Cancele-a antes.`,
      INVOICED,
    );
  const term = stray.day < contract.start_date ? 'start_date' : 'finish_date';
  throw invalid(
    stray.client_id === contract.client_id ? term : 'client_id',
    'Há horas de um mês fechado neste contrato, e esta mudança as deixaria de fora. Reabra o mês antes.',
  );
}

async function assertUnnamed({ db }: Scope, id: number): Promise<void> {
  for (const table of ['projects', 'tickets'] as const) {
    if (await db.selectFrom(table).select('id').where('contract_id', '=', id).limit(1).executeTakeFirst()) {
      throw invalid(
        'client_id',
        'O cliente não pode mudar enquanto houver projetos ou tickets neste contrato',
      );
    }
  }
}

export async function updateContract(
  scope: Scope,
  id: number,
  { hours_qty, period, quota_from, ...fields }: ContractChange,
): Promise<void> {
  const lock = await lockAllHours(scope);
  const before = await lockRecord(scope, 'contracts', id);
  assertTerm({ ...before, ...fields });
  await keepingSettledCycles(scope, lock, id, async (terms) => {
    const after = await updateRecord(scope, 'contracts', id, fields);
    if (after.client_id !== before.client_id) {
      await assertNeverInvoiced(scope, id);
      await assertUnnamed(scope, id);
    }
    if (after.start_date !== before.start_date) await keepQuotasWithCycles(scope, terms);
    await changeHistory(scope, id, { hours_qty, period, quota_from });
    if (Object.keys(differences(before, fields)).length === 0) return;
    await assertCoversClosedHours(scope, after);
    if (TERM.some((field) => before[field] !== after[field])) await chargeTerm(scope, lock, before);
    await chargeTerm(scope, lock, after);
  });
}

/** Its open hours pass to the client's other contracts. Closed ones, and projects or tickets that name it, keep it. */
export async function deleteContract(scope: Scope, id: number): Promise<void> {
  const lock = await lockAllHours(scope);
  await assertNeverInvoiced(scope, id);
  await releaseHours(scope, lock, id);
  await chargeTerm(scope, lock, await deleteRecord(scope, 'contracts', id));
}

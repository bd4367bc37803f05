import { sql } from 'kysely';
import { FINISHES_BEFORE_START, toSeconds, type contracts } from '@shared/api/work/contracts';
import type { Body } from '@shared/api/core/endpoint';
import type { Day } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockAllHours, type AllHoursLock } from '../ledger/locks';
import { chargeHours, releaseHours } from '../ledger/charging';
import { withTerms } from './usage';

type ContractRow = Row<'contracts'>;

function assertTerm({ start_date, finish_date }: Pick<ContractRow, 'start_date' | 'finish_date'>): void {
  if (finish_date < start_date) throw invalid('finish_date', FINISHES_BEFORE_START);
}

/** Any hour of the client within the term may now belong to another contract. */
const chargeTerm = (
  scope: Scope,
  lock: AllHoursLock,
  { client_id, start_date, finish_date }: ContractRow,
): Promise<void> =>
  chargeHours(scope, lock, sql`client_id = ${client_id} and day between ${start_date} and ${finish_date}`);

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

/** Without a chosen day, a form that sends back today's quota changes nothing, not even a later cycle. */
async function changeQuota(
  scope: Scope,
  row: ContractRow,
  quota: number,
  chosen?: Day | null,
): Promise<void> {
  const terms = found((await withTerms(scope, [row]))[0]);
  const cycle = cycleAt(terms, chosen ?? dayOf(scope.now, scope.zone));
  if (!chosen && cycle.agreed === quota) return;
  const replaced = await scope.db
    .selectFrom('contract_quotas')
    .select('id')
    .where('contract_id', '=', row.id)
    .$if(cycle.from > row.start_date, (changes) => changes.where('starts_on', '>=', cycle.from))
    .execute();
  for (const { id } of replaced) await deleteRecord(scope, 'contract_quotas', id);
  if (cycle.from === row.start_date) await updateRecord(scope, 'contracts', row.id, { quota });
  else await insertRecord(scope, 'contract_quotas', { contract_id: row.id, starts_on: cycle.from, quota });
}

/** A closed month keeps its contract, so the contract must keep covering it. */
async function assertCoversClosedHours({ db }: Scope, contract: ContractRow): Promise<void> {
  const stray = await db
    .selectFrom('activity_slices')
    .select(['client_id', 'day'])
    .where('contract_id', '=', contract.id)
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
  { hours_qty, quota_from, ...fields }: Body<typeof contracts.update>,
): Promise<void> {
  const lock = await lockAllHours(scope);
  const before = await lockRecord(scope, 'contracts', id);
  assertTerm({ ...before, ...fields });
  const after = await updateRecord(scope, 'contracts', id, fields);
  if (after.client_id !== before.client_id) await assertUnnamed(scope, id);
  if (hours_qty !== undefined) await changeQuota(scope, after, toSeconds(hours_qty), quota_from);
  if (after === before) return;
  await chargeTerm(scope, lock, before);
  await chargeTerm(scope, lock, after);
  await assertCoversClosedHours(scope, after);
}

/** Its open hours pass to the client's other contracts. Closed ones, and projects or tickets that name it, keep it. */
export async function deleteContract(scope: Scope, id: number): Promise<void> {
  const lock = await lockAllHours(scope);
  await releaseHours(scope, lock, id);
  await chargeTerm(scope, lock, await deleteRecord(scope, 'contracts', id));
}

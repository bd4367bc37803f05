import { idsOf } from '@shared/domain/rows';
import { deleteRecord, findRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { conflict, forbidden, found } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { isAmong } from '../../db/lists';
import { deleteTransaction } from '../transactions/changes';
import { unsettle } from '../transactions/settlements';

const settlementsOf = (db: Db, transactionId: number) =>
  db
    .selectFrom('settlements')
    .leftJoin('statement_links', 'settlement_id', 'settlements.id')
    .select(['id', 'amount'])
    .where('transaction_id', '=', transactionId);

/** Back where it was typed, and joined to the part that was split from it. */
async function giveBack(scope: Scope, link: Row<'statement_links'>, own: Row<'settlements'>): Promise<void> {
  const typed = { date: link.typed_date ?? own.date, account_id: link.typed_account_id ?? own.account_id };
  const rest = await settlementsOf(scope.db, own.transaction_id)
    .where((eb) => eb.and(typed))
    .where('id', '<>', own.id)
    .where('row_id', 'is', null)
    .executeTakeFirst();
  await updateRecord(scope, 'settlements', own.id, { ...typed, amount: own.amount + (rest?.amount ?? 0) });
  if (rest) await deleteRecord(scope, 'settlements', rest.id);
}

async function removeTransfer(scope: Scope, entry: Row<'transactions'>, otherId: number): Promise<void> {
  if (await settlementsOf(scope.db, otherId).where('row_id', 'is not', null).executeTakeFirst())
    throw conflict(
      `"${entry.description}" já foi conciliada na outra conta. Desfaça antes a importação de lá.`,
    );
  await deleteTransaction(scope, entry.id);
}

async function takeBack(scope: Scope, link: Row<'statement_links'>): Promise<void> {
  const { transaction_id } = found(await findRecord(scope, 'settlements', link.settlement_id));
  const entry = await lockRecord(scope, 'transactions', transaction_id);
  const own = await lockRecord(scope, 'settlements', link.settlement_id);
  await scope.db.deleteFrom('statement_links').where('settlement_id', '=', own.id).execute();
  if (link.effect === 'claimed') return giveBack(scope, link, own);
  if (link.effect === 'settled') return unsettle(scope, entry.id, own.id);
  if (!can(scope, 'transactions.destroy')) throw forbidden();
  if (entry.transfer_id) return removeTransfer(scope, entry, entry.transfer_id);
  const file = scope.db
    .selectFrom('transaction_files')
    .select('file_id')
    .where('transaction_id', '=', entry.id);
  if (entry.amount !== Math.abs(own.amount) || (await file.executeTakeFirst()))
    throw conflict(
      `"${entry.description}" recebeu anexos ou outro valor depois da importação. Desfaça antes a baixa dela.`,
    );
  await unsettle(scope, entry.id, own.id);
  await deleteTransaction(scope, entry.id);
}

/** The rows stay, as ignored ones. */
export async function withdrawRows(scope: Scope, rowIds: number[]): Promise<void> {
  const links = scope.db.selectFrom('statement_links').selectAll().where(isAmong('row_id', rowIds));
  for (const link of await links.orderBy('settlement_id', 'desc').forUpdate().execute())
    await takeBack(scope, link);
}

export async function undoImport(scope: Scope, id: number): Promise<void> {
  const { account_id } = await lockRecord(scope, 'statement_imports', id);
  await lockRecord(scope, 'accounts', account_id);
  const rows = await scope.db.selectFrom('statement_rows').select('id').where('import_id', '=', id).execute();
  await withdrawRows(scope, idsOf(rows));
  await deleteRecord(scope, 'statement_imports', id);
}

import type { Body, Reply } from '@shared/api/core/endpoint';
import type { StatementDecision, statements } from '@shared/api/finance/statements';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { dayOf } from '@shared/domain/time';
import { assertConfirmed } from '../../core/confirmed';
import { findRecord, insertRecord, lockRecord, missingReference } from '../../core/records';
import { conflict, invalid, InvalidInput, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { assertActive, readBalance } from '../accounts/balance';
import { carryOut } from './effects';
import { rowKey } from './identity';
import { periodOf, readKnownRows } from './queries';
import { wordingOf } from './rows';

const OUTCOMES = { match: 'matched', create: 'created', transfer: 'created', ignore: 'ignored' } as const;

function namingRow(error: unknown, { date, description, amount }: StatementDecision): unknown {
  const named = ({ message }: Error): string =>
    `Nada foi importado. ${formatDay(date)}, ${description}, ${formatMoney(amount)}: ${message}`;
  if (error instanceof InvalidInput) return invalid('rows', named(error));
  return error instanceof Refusal ? conflict(named(error)) : error;
}

async function importRow(
  scope: Scope,
  { account_id, import_id }: { account_id: number; import_id: number },
  row: StatementDecision,
): Promise<void> {
  const { date, amount, fitid, occurrence, description, action } = row;
  if (action !== 'ignore' && date > dayOf(scope.now, scope.zone))
    throw invalid('date', 'A data não pode estar no futuro');
  const links = await carryOut(scope, { ...row, account_id });
  const decided = { import_id, description, wording: wordingOf(row) };
  const { id: row_id } = await scope.db
    .insertInto('statement_rows')
    .values({ account_id, date, amount, fitid, occurrence, ...decided })
    .onConflict((ignoredBefore) =>
      ignoredBefore
        .columns(['account_id', 'date', 'amount', 'fitid', 'occurrence'])
        // A row that is ignored once more stays with the import that first ignored it.
        .doUpdateSet(action === 'ignore' ? { description } : decided),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  if (new Set(links.map(({ settlement_id }) => settlement_id)).size < links.length)
    throw invalid('parts', 'A mesma baixa foi escolhida duas vezes');
  for (const link of links)
    await scope.db
      .insertInto('statement_links')
      .values({ ...link, row_id })
      .execute();
}

export async function applyStatement(
  scope: Scope,
  { account_id, rows, file_name, closing, confirmed }: Body<typeof statements.apply>,
): Promise<Reply<typeof statements.apply>> {
  if (!(await findRecord(scope, 'accounts', account_id))) throw missingReference('account_id');
  // A second import of the account waits here, and then sees what the first one took.
  assertActive(await lockRecord(scope, 'accounts', account_id));
  const period = periodOf(rows);
  const known = await readKnownRows(scope.db, period);
  const seen = new Set(
    known.filter((row) => row.account_id === account_id && row.transaction_id).map(rowKey),
  );
  const fresh = rows.filter((row) => !seen.has(rowKey(row)) && seen.add(rowKey(row)));
  const counts = { matched: 0, created: 0, ignored: 0, skipped: rows.length - fresh.length };
  if (fresh.length === 0) return { ...counts, import_id: null };
  // A settlement typed since the preview may be one of these rows.
  const value = await readBalance(scope.db, account_id);
  assertConfirmed(confirmed, [{ name: 'balance', label: 'Saldo da conta', value, format: formatMoney }]);

  const { id: import_id } = await insertRecord(scope, 'statement_imports', {
    account_id,
    file_name,
    first_day: period.from,
    last_day: period.to,
    bank_balance: closing?.bank,
    balance_date: closing?.date,
  });
  for (const row of fresh) {
    await importRow(scope, { account_id, import_id }, row).catch((error: unknown) => {
      throw namingRow(error, row);
    });
    counts[OUTCOMES[row.action]] += 1;
  }
  return { ...counts, import_id };
}

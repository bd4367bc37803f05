import type { Body, Reply } from '@shared/api/core/endpoint';
import type { StatementRow, statements } from '@shared/api/finance/statements';
import { sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { missingReference, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { looksLikeNumber, suggestMatches } from './matching';
import type { BankRow, Statement } from './ofx';
import { periodOf, readCandidates, readKnownRows, rowKey } from './queries';

type Account = Row<'accounts'>;

const asNew = (row: BankRow): StatementRow => ({
  ...row,
  status: 'new',
  transaction_id: null,
  matches: [],
  suggested: false,
});

async function reviewRows(
  { db, now, zone }: Scope,
  accountId: number,
  rows: BankRow[],
): Promise<StatementRow[]> {
  if (rows.length === 0) return [];
  const [period, today] = [periodOf(rows), dayOf(now, zone)];
  const known = await readKnownRows(db, accountId, period);
  const knownByKey = new Map(known.map((row) => [rowKey(row), row]));
  const keys = new Set(rows.map(rowKey));
  const dayAndAmount = ({ date, amount }: Pick<BankRow, 'date' | 'amount'>): string => `${date} ${amount}`;
  // Some banks number their rows anew at each export.
  const renumbered = Map.groupBy(
    known.filter((row) => row.settlement_id !== null && !keys.has(rowKey(row))),
    dayAndAmount,
  );

  const reviewed = rows.map(asNew).map((row): StatementRow => {
    const earlier = knownByKey.get(rowKey(row));
    if (earlier?.transaction_id)
      return { ...row, status: 'imported', transaction_id: earlier.transaction_id };
    if (row.date > today) return { ...row, status: 'future' };
    if (renumbered.get(dayAndAmount(row))?.pop()) return { ...row, status: 'lookalike' };
    return earlier ? { ...row, status: 'ignored' } : row;
  });

  const candidates = await readCandidates(db, accountId, period);
  const fresh = reviewed.filter(({ status }) => status === 'new');
  const setAside = reviewed.filter(({ status }) => status === 'ignored' || status === 'lookalike');
  suggestMatches(fresh, candidates).forEach((found, index) => Object.assign(fresh[index] ?? {}, found));
  suggestMatches(setAside, candidates).forEach(({ matches }, index) =>
    Object.assign(setAside[index] ?? {}, { matches }),
  );
  return reviewed;
}

function warningsOf({ number, currency }: Statement, account: Account | undefined): string[] {
  const warnings: string[] = [];
  if (number && account?.bank_account && !looksLikeNumber(number, account.bank_account)) {
    warnings.push(
      `O extrato é da conta ${number}, mas o número de "${account.name}" é ${account.bank_account}. Confira a conta escolhida.`,
    );
  }
  if (currency && currency.toUpperCase() !== 'BRL')
    warnings.push(`O extrato diz estar em ${currency}, mas os valores entram como reais.`);
  return warnings;
}

async function accountFor(
  scope: Scope,
  { number }: Statement,
  chosenId?: number | null,
): Promise<Account | undefined> {
  const accounts = await scope.db.selectFrom('accounts').selectAll().execute();
  if (chosenId) {
    const chosen = accounts.find(({ id }) => id === chosenId);
    if (!chosen) throw missingReference('account_id');
    return chosen;
  }
  const alike = accounts.filter(
    ({ active, bank_account }) => active && looksLikeNumber(number, bank_account),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

export async function previewStatement(
  scope: Scope,
  inFile: Statement[],
  sent: Body<typeof statements.preview>,
): Promise<Reply<typeof statements.preview>> {
  const statement = inFile[sent.statement ?? 0];
  if (!statement) throw invalid('statement', 'O arquivo não tem este extrato');
  const account = await accountFor(scope, statement, sent.account_id);
  return {
    statements: inFile.map(({ number, rows }) => ({
      number,
      count: rows.length,
      total: sumOf(rows, ({ amount }) => amount),
    })),
    account_id: account?.id ?? null,
    warnings: warningsOf(statement, account),
    rows: account ? await reviewRows(scope, account.id, statement.rows) : statement.rows.map(asNew),
  };
}

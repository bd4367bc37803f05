import type { Body, Reply } from '@shared/api/core/endpoint';
import type { statements } from '@shared/api/finance/statements';
import { sumOf } from '@shared/domain/rows';
import { missingReference, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { looksLikeNumber } from './account-number';
import type { Statement } from './ofx';
import { reviewStatement, unreviewed } from './review';
import { isForeign, readRows, type ReadRows } from './rows';

type Account = Row<'accounts'>;

const inCurrency = (currency: string): string =>
  `O extrato está em ${currency}, e as contas são em reais. Lance esses valores à mão, já convertidos.`;

function warningsOf({ number, currency }: Statement, read: ReadRows, account: Account | undefined): string[] {
  const warnings: string[] = [];
  if (number && account?.bank_account && !looksLikeNumber(number, account.bank_account)) {
    warnings.push(
      `O extrato é da conta ${number}, mas o número de "${account.name}" é ${account.bank_account}. Confira a conta escolhida.`,
    );
  }
  if (isForeign(currency)) warnings.push(inCurrency(currency));
  if (read.unsure.length > 0)
    warnings.push(
      'O banco não diz se alguns lançamentos são entradas ou saídas. Os que forem saídas, ignore e lance à mão.',
    );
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
  const index = sent.statement ?? 0;
  const reads = inFile.map((each, place) => readRows(each, place === index ? sent.include : []));
  const [statement, read] = [inFile[index], reads[index]];
  if (!statement || !read) throw invalid('statement', 'O arquivo não tem este extrato');
  if (inFile.every(({ currency }) => isForeign(currency)))
    throw invalid('files', inCurrency(statement.currency));
  const account = await accountFor(scope, statement, sent.account_id);
  const review =
    account && !isForeign(statement.currency)
      ? await reviewStatement(scope, account.id, statement, read)
      : null;
  return {
    statements: reads.map(({ rows }, place) => ({
      number: inFile[place]?.number ?? '',
      count: rows.length,
      total: sumOf(rows, ({ amount }) => amount),
    })),
    account_id: account?.id ?? null,
    warnings: [...warningsOf(statement, read, account), ...(review?.warnings ?? [])],
    rows: review?.rows ?? read.rows.map(unreviewed),
    left_out: read.leftOut,
    books: review?.books ?? null,
  };
}

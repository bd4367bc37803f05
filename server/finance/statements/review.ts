// Sets a statement's rows against an account's books.
import type { Books, Proposal, StatementMatch, StatementRow } from '@shared/api/finance/statements';
import { counted } from '@shared/domain/counts';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { readBalance } from '../accounts/balance';
import { readsSame, recognise, rowKey } from './identity';
import { offerer, propose } from './matching';
import type { Statement } from './ofx';
import type { Candidate } from './pool';
import {
  periodOf,
  readCandidates,
  readKnownRows,
  readRemembered,
  readRowsByFitid,
  type KnownRow,
} from './queries';
import { wordingOf, type BankRow, type ReadRows } from './rows';

export const unreviewed = (row: BankRow): StatementRow => ({
  ...row,
  status: 'new',
  transaction_id: null,
  matches: [],
  suggested: false,
  proposal: null,
  remembered: null,
});

const asMatch = ({ due_date: _due, ...match }: Candidate): StatementMatch => match;
const keyOf = (part: Pick<Candidate, 'transaction_id' | 'settlement_id'>): string =>
  `${part.transaction_id}:${part.settlement_id}`;

/** The imported rows that the file corrects. A FITID may repeat, so the latest row of the same size is preferred. */
async function findCorrected(
  db: Db,
  accountId: number,
  { corrections }: ReadRows,
  stillInFile: Set<number | undefined>,
): Promise<{ earlier: KnownRow; replacement?: BankRow }[]> {
  const found = [];
  for (const { fitid, amount, replacement } of corrections) {
    const rows = (await readRowsByFitid(db, accountId, fitid)).filter(({ id }) => !stillInFile.has(id));
    const earlier = rows.findLast((row) => Math.abs(row.amount) === Math.abs(amount ?? 0)) ?? rows.at(-1);
    if (earlier?.transaction_id) found.push({ earlier, replacement });
  }
  return found;
}

/** One equal row may be chance. Half of a file is not. */
function findElsewhere(rows: BankRow[], others: KnownRow[]): { rows: BankRow[]; warnings: string[] } {
  const byKey = Map.groupBy(
    others.filter(({ transaction_id }) => transaction_id),
    rowKey,
  );
  const twinOf = (row: BankRow): KnownRow | undefined =>
    byKey.get(rowKey(row))?.find((other) => readsSame(other, row));
  const repeated = rows.filter(twinOf);
  const [first] = repeated;
  if (!first || repeated.length * 2 < rows.length) return { rows: [], warnings: [] };
  const count = counted(repeated.length, 'lançamento já foi importado', 'lançamentos já foram importados');
  return {
    rows: repeated,
    warnings: [`${count} na conta "${twinOf(first)?.account}". Confira a conta escolhida.`],
  };
}

export async function reviewStatement(
  { db, now, zone }: Scope,
  accountId: number,
  { closing }: Statement,
  read: ReadRows,
): Promise<{ rows: StatementRow[]; books: Books; warnings: string[] }> {
  const today = dayOf(now, zone);
  const period = periodOf(read.rows.length > 0 ? read.rows : [{ date: today }]);
  const known = Map.groupBy(await readKnownRows(db, period), ({ account_id }) => account_id === accountId);
  const recognised = recognise(read.rows, known.get(true) ?? []);
  const elsewhere = findElsewhere(read.rows, known.get(false) ?? []);
  const inFile = [...recognised.values()].filter(({ status }) => status === 'imported');
  const corrected = await findCorrected(
    db,
    accountId,
    read,
    new Set(inFile.map(({ earlier }) => earlier?.id)),
  );
  const doubtful = new Set([
    ...elsewhere.rows,
    ...read.unsure,
    ...corrected.map((found) => found.replacement),
  ]);

  const candidates = await readCandidates(db, accountId, period);
  const byKey = new Map(candidates.map((candidate) => [keyOf(candidate), candidate]));
  const fresh = read.rows.filter((row) => recognised.get(row)?.status === 'new' && row.date <= today);
  const plans = propose(
    fresh.filter((row) => !doubtful.has(row)),
    candidates,
    period,
  );
  const offersFor = offerer(candidates);
  const memory = await readRemembered(db, accountId, ['', ...read.rows.map(wordingOf)]);

  const rows = [...recognised].map(([bankRow, { earlier, ...seen }]): StatementRow => {
    const row = { ...unreviewed(bankRow), ...seen };
    if (row.status === 'imported') return row;
    if (row.date > today) return { ...row, status: 'future' };
    const remembered = memory.get(wordingOf(row)) ?? null;
    const plan = plans.get(bankRow);
    // Unless the descriptions are known to be equal, a lookalike may well be another row.
    const isSetAside =
      row.status === 'ignored' ||
      (earlier?.description && readsSame(earlier, bankRow) && !doubtful.has(bankRow));
    const fallback: Proposal | null = isSetAside ? { action: 'ignore' } : null;
    const whole = plan?.parts?.length === 1 ? plan.parts.flatMap((part) => byKey.get(keyOf(part)) ?? []) : [];
    return {
      ...row,
      remembered,
      proposal: plan?.action === 'create' ? (remembered ?? plan) : (plan ?? fallback),
      matches: [...new Set([...whole, ...offersFor(row)])].map(asMatch),
      suggested: whole[0]?.amount === row.amount,
    };
  });
  const books = {
    balance: await readBalance(db, accountId),
    closing: closing && { ...closing, books: await readBalance(db, accountId, closing.date) },
    candidates: candidates.map(asMatch),
    corrected: corrected.map(({ earlier: { id, date, amount, description } }) => ({
      id,
      date,
      amount,
      description: description ?? 'Lançamento do extrato',
    })),
  };
  return { rows, books, warnings: elsewhere.warnings };
}

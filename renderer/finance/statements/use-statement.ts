import { call } from '@renderer/stores/call';
import { confirm, confirmDiscard } from '@renderer/ui/confirm';
import { toUploads } from '@renderer/ui/files/uploads';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Reply } from '@shared/api/core/endpoint';
import type { Upload } from '@shared/api/core/request';
import { FIGURES_CHANGED } from '@shared/api/core/saving';
import { statements, type Proposal, type StatementMatch } from '@shared/api/finance/statements';
import { failedWith } from '@shared/client/call-error';
import { counted } from '@shared/domain/counts';
import { idsOf } from '@shared/domain/rows';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  creating,
  isPending,
  isUndecided,
  lineId,
  stockOf,
  toDecisions,
  type Line,
  type Stock,
} from './choices';
import { confirmUndo } from './confirm-undo';

interface Source {
  files: Upload[];
  statement: number;
  account_id: number | null;
  /** The positions of the rows brought back. */
  include: number[];
}

export interface StatementReview {
  opened: (Source & Reply<typeof statements.preview>) | null;
  lines: Line[];
  stock: Stock;
  /** Whether importing would change anything. */
  hasNews: boolean;
  /** What the last import did. */
  result: Reply<typeof statements.apply> | null;
  reading: boolean;
  applying: boolean;
  open: (files: File[]) => void;
  reopen: (change: Partial<Source>) => void;
  bringBack: (position: number) => void;
  choose: (line: Line, choice: Proposal) => void;
  createUndecided: () => void;
  apply: () => void;
  undo: () => void;
  withdraw: () => void;
}

export function useStatement(): StatementReview {
  const linkedAccount = Number(useSearchParams()[0].get('account_id')) || null;
  const [opened, setOpened] = useState<StatementReview['opened']>(null);
  const [choices, setChoices] = useState<Record<string, Proposal>>({});
  const [result, setResult] = useState<StatementReview['result']>(null);
  const dirty = Object.keys(choices).length > 0;
  useLeaveGuard({ dirty, hasUnsaved: () => dirty });

  const lines = (opened?.rows ?? []).map((row): Line => {
    const id = lineId(row);
    return { ...row, id, choice: isPending(row) ? (choices[id] ?? row.proposal ?? null) : null };
  });

  async function load({ files, statement, account_id, include }: Source): Promise<void> {
    const preview = await call(statements.preview, {
      files,
      body: { statement, include: include.join(), ...(account_id && { account_id }) },
    });
    setOpened({ files, statement, include, ...preview });
  }

  const read = useAction(async (source: () => Source | Promise<Source>) => {
    if (dirty && !(await confirmDiscard())) return;
    await load(await source());
    setChoices({});
    setResult(null);
  });

  const bringBack = useAction(async (position: number) => {
    if (opened) await load({ ...opened, include: [...opened.include, position] });
  });

  const createUndecided = useAction(async () => {
    const undecided = lines.filter(isUndecided);
    const title = `Criar ${counted(undecided.length, 'transação', 'transações')}?`;
    const detail = 'Se algum destes lançamentos já estiver no Expediente, ele contará duas vezes.';
    if (await confirm({ title, detail, confirm: 'Criar' }))
      setChoices({ ...choices, ...Object.fromEntries(undecided.map((line) => [line.id, creating(line)])) });
  });

  const apply = useWrite(async ({ write }) => {
    if (!opened?.account_id || !opened.books) return;
    const { balance, closing } = opened.books;
    const body = {
      account_id: opened.account_id,
      rows: toDecisions(lines),
      file_name: opened.files[0]?.name,
      closing: closing ? { date: closing.date, bank: closing.bank } : undefined,
      confirmed: { balance },
    };
    try {
      setResult(await write(statements.apply, { body }));
    } catch (error) {
      if (failedWith(error, FIGURES_CHANGED)) await load(opened);
      throw error;
    }
    await load(opened);
    setChoices({});
  });

  const undo = useWrite(async ({ write }) => {
    if (!opened || !result?.import_id || !(await confirmUndo())) return;
    await write(statements.undo, { params: { id: result.import_id } });
    setResult(null);
    await load(opened);
  });

  const withdraw = useWrite(async ({ write }) => {
    if (!opened?.books) return;
    await write(statements.withdraw, { body: { ids: idsOf(opened.books.corrected) } });
    await load(opened);
  });

  return {
    opened,
    lines,
    stock: stockOf((opened?.books?.candidates ?? []) as StatementMatch[], lines),
    hasNews: lines.some(({ status, choice }) => choice && (status === 'new' || choice.action !== 'ignore')),
    result,
    reading: read.running || bringBack.running,
    applying: apply.running,
    open: (chosen) =>
      read.run(async () => ({
        files: await toUploads(chosen),
        statement: 0,
        account_id: linkedAccount,
        include: [],
      })),
    reopen: (change) => opened && read.run(() => ({ ...opened, ...change })),
    bringBack: bringBack.run,
    choose: ({ id }, choice) => setChoices((others) => ({ ...others, [id]: choice })),
    createUndecided: createUndecided.run,
    apply: apply.run,
    undo: undo.run,
    withdraw: withdraw.run,
  };
}

import { call } from '@renderer/stores/call';
import { confirmDiscard } from '@renderer/ui/confirm';
import { toUploads } from '@renderer/ui/files/uploads';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Reply } from '@shared/api/core/endpoint';
import type { Upload } from '@shared/api/core/request';
import { statements } from '@shared/api/finance/statements';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { firstChoice, isPending, toDecision, type Choice, type Line } from './choices';

interface Source {
  files: Upload[];
  statement: number;
  account_id: number | null;
}

export interface StatementReview {
  opened: (Source & Reply<typeof statements.preview>) | null;
  lines: Line[];
  /** What the last import did. */
  result: Reply<typeof statements.apply> | null;
  reading: boolean;
  applying: boolean;
  open: (files: File[]) => void;
  reopen: (change: Partial<Source>) => void;
  choose: (line: Line, choice: Choice) => void;
  apply: () => void;
}

export function useStatement(): StatementReview {
  const linkedAccount = Number(useSearchParams()[0].get('account_id')) || null;
  const [opened, setOpened] = useState<StatementReview['opened']>(null);
  const [choices, setChoices] = useState<Record<number, Choice>>({});
  const [result, setResult] = useState<StatementReview['result']>(null);
  const dirty = Object.keys(choices).length > 0;
  useLeaveGuard({ dirty, hasUnsaved: () => dirty });

  const lines = (opened?.rows ?? []).map((row, id) => ({
    ...row,
    id,
    choice: choices[id] ?? firstChoice(row),
  }));

  async function load({ files, statement, account_id }: Source): Promise<void> {
    const preview = await call(statements.preview, {
      files,
      body: { statement, ...(account_id && { account_id }) },
    });
    setOpened({ files, statement, ...preview });
    setChoices({});
  }

  const read = useAction(async (source: () => Source | Promise<Source>) => {
    if (dirty && !(await confirmDiscard())) return;
    await load(await source());
    setResult(null);
  });

  const apply = useWrite(async ({ write }) => {
    if (!opened?.account_id) return;
    const rows = lines.filter(isPending).map(toDecision);
    setResult(await write(statements.apply, { body: { account_id: opened.account_id, rows } }));
    await load(opened);
  });

  return {
    opened,
    lines,
    result,
    reading: read.running,
    applying: apply.running,
    open: (chosen) =>
      read.run(async () => ({ files: await toUploads(chosen), statement: 0, account_id: linkedAccount })),
    reopen: (change) => opened && read.run(() => ({ ...opened, ...change })),
    choose: ({ id }, choice) => setChoices((others) => ({ ...others, [id]: choice })),
    apply: apply.run,
  };
}

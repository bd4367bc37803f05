import { Anchor } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import type { Column } from '@renderer/ui/list/data-table';
import { useAction } from '@renderer/ui/use-action';
import { expenses, workName, type Expense } from '@shared/api/work/expenses';
import type { ReactNode } from 'react';
import { EXPENSE_COLUMNS } from '../../work/expenses/columns';

function Receipts({ expense: { id, attachments = [] } }: { expense: Expense }): ReactNode {
  // A file's URL is short-lived, and a review may take long.
  const save = useAction((file: (typeof attachments)[number]) =>
    download(async () => {
      const fresh = (await call(expenses.show, { params: { id } })).attachments;
      return { name: file.name, url: (fresh?.find((each) => each.id === file.id) ?? file).url };
    }),
  );
  if (attachments.length === 0) return 'Sem comprovante';
  return attachments.map((file) => (
    <Anchor
      key={file.id}
      component="button"
      type="button"
      display="block"
      maw="100%"
      inherit
      truncate
      c="var(--accent-text)"
      onClick={() => save.run(file)}
    >
      {file.name}
    </Anchor>
  ));
}

export const REVIEW_COLUMNS: Column<Expense>[] = [
  { ...EXPENSE_COLUMNS.description, detail: workName },
  EXPENSE_COLUMNS.date,
  { ...EXPENSE_COLUMNS.type, width: '16%' },
  { header: 'Comprovantes', width: '18%', cell: (expense) => <Receipts expense={expense} /> },
  EXPENSE_COLUMNS.amount,
];

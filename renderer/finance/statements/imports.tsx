import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { useWrite } from '@renderer/ui/writing/use-write';
import { statements, type StatementImport } from '@shared/api/finance/statements';
import { formatDay, formatDays } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { confirmUndo } from './confirm-undo';

function verdict({ bank_balance: bank, books_balance: books }: StatementImport): ReactNode {
  if (bank === null || books === null) return <Badge color="gray">Sem saldo no arquivo</Badge>;
  if (bank === books) return <Badge color="green">Confere com o banco</Badge>;
  return <Badge color="red">Difere em {formatMoney(Math.abs(bank - books))}</Badge>;
}

const periodOf = ({ first_day, last_day }: StatementImport): string =>
  formatDays({ from: first_day, to: last_day });

const COLUMNS: Column<StatementImport>[] = [
  {
    header: 'Período',
    cell: periodOf,
    detail: ({ file_name, created_at }) => [file_name, formatMoment(created_at)].filter(Boolean).join(' · '),
  },
  { header: 'Situação', width: 200, cell: verdict },
  {
    header: 'Saldo no banco',
    width: 150,
    kind: 'number',
    cell: ({ bank_balance }) => bank_balance !== null && formatMoney(bank_balance),
    detail: ({ balance_date }) => balance_date && `em ${formatDay(balance_date)}`,
  },
];

export function ImportedStatements({ accountId }: { accountId: number }): ReactNode {
  const mayUndo = useCan(statements.undo);
  const undoing = useWrite(async ({ write }, { id }: StatementImport) => {
    if (await confirmUndo()) notify('success', (await write(statements.undo, { params: { id } })).message);
  });
  const undo: Column<StatementImport> = {
    header: 'Ações',
    kind: 'actions',
    width: 60,
    cell: (row) => (
      <IconButton
        label={`Desfazer a importação de ${periodOf(row)}`}
        icon={IconArrowBackUp}
        onClick={() => undoing.run(row)}
      />
    ),
  };
  return (
    <SubList
      title="Extratos importados"
      endpoint={statements.imports}
      input={{ params: { id: accountId } }}
      columns={mayUndo ? [...COLUMNS, undo] : COLUMNS}
      empty="Nenhum extrato importado"
    />
  );
}

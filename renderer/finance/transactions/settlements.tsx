import { useCan } from '@renderer/stores/access';
import { confirm } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useWrite } from '@renderer/ui/writing/use-write';
import { transactions, type Settlement, type Transaction } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { originRules } from '@shared/domain/transaction-origins';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const COLUMNS: Column<Settlement>[] = [
  { header: 'Data', width: 120, kind: 'figures', cell: ({ date }) => formatDay(date) },
  { header: 'Conta', cell: ({ account }) => account.name },
  { header: 'Valor', width: 160, kind: 'number', cell: ({ amount }) => formatMoney(amount) },
];

export function Settlements({ entry: { id, settlements, origin } }: { entry: Transaction }): ReactNode {
  const mayUndo = useCan(transactions.unsettle) && !originRules(origin).locks.unsettle;
  const undoing = useWrite(async ({ write }, { id: settlementId, amount, account }: Settlement) => {
    const detail = `O valor de ${formatMoney(amount)} volta a ficar em aberto, e o saldo de ${account.name} é corrigido.`;
    if (await confirm({ title: 'Desfazer esta baixa?', detail, confirm: 'Desfazer' }))
      await write(transactions.unsettle, { params: { id, settlementId } });
  });
  const undo: Column<Settlement> = {
    header: 'Ações',
    kind: 'actions',
    width: 60,
    cell: (settlement) => (
      <IconButton
        label={`Desfazer a baixa de ${formatMoney(settlement.amount)}`}
        icon={IconArrowBackUp}
        onClick={() => undoing.run(settlement)}
      />
    ),
  };
  return (
    <Section title="Baixas" count={settlements.length}>
      {settlements.length === 0 ? (
        <SectionNote>Nenhuma baixa</SectionNote>
      ) : (
        <DataTable label="Baixas" columns={mayUndo ? [...COLUMNS, undo] : COLUMNS} rows={settlements} />
      )}
    </Section>
  );
}

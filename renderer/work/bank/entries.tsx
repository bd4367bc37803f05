import { Button, Group } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { confirmRemoval } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { useWrite } from '@renderer/ui/writing/use-write';
import { BANK_ENTRY_KINDS, bankEntries, type BankEntry } from '@shared/api/work/hours-bank';
import { formatDay, monthOf, type DayRange } from '@shared/domain/calendar';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { EntryForm, type EntryDraft } from './entry-form';
import { signed } from './hours';

const COLUMNS: Column<BankEntry>[] = [
  { header: 'Data', width: 116, kind: 'figures', cell: (entry) => formatDay(entry.day) },
  { header: 'Tipo', width: 110, cell: (entry) => BANK_ENTRY_KINDS[entry.kind] },
  { header: 'Motivo', kind: 'wrap', cell: (entry) => entry.reason },
  { header: 'Lançado por', width: '18%', cell: (entry) => entry.author?.name },
  { header: 'Horas', width: 112, kind: 'number', cell: (entry) => signed(entry.seconds) },
];

interface BankEntriesProps {
  userId: number;
  range: DayRange;
  locked: boolean;
}

export function BankEntries({ userId, range: { from, to }, locked }: BankEntriesProps): ReactNode {
  const mayChange = useCan(bankEntries.create) && !locked;
  const [editing, setEditing] = useState<EntryDraft | null>(null);
  const remove = useWrite(async ({ write }, { id }: BankEntry) => {
    if (!(await confirmRemoval('Deseja remover este lançamento?'))) return;
    await write(bankEntries.remove, { params: { id } });
    notify('success', 'Lançamento removido');
  });
  const add = (): void =>
    setEditing({ user_id: userId, day: monthOf(today()) === monthOf(to) ? today() : to });
  const buttons: Column<BankEntry> = {
    header: 'Ações',
    width: 90,
    kind: 'actions',
    cell: (entry) => (
      <Group gap={2} justify="end" wrap="nowrap">
        <IconButton label="Editar lançamento" icon={IconPencil} onClick={() => setEditing(entry)} />
        <IconButton label="Remover lançamento" icon={IconTrash} onClick={() => remove.run(entry)} />
      </Group>
    ),
  };
  return (
    <>
      <SubList
        title="Lançamentos"
        endpoint={bankEntries.list}
        input={{ query: { user_id: userId, start_date: from, end_date: to, sort: 'day:asc' } }}
        columns={mayChange ? [...COLUMNS, buttons] : COLUMNS}
        empty="Nenhum saldo inicial, pagamento ou ajuste neste mês"
        actions={
          mayChange && (
            <Button variant="default" leftSection={<IconPlus size={15} />} onClick={add}>
              Novo lançamento
            </Button>
          )
        }
      />
      {editing && <EntryForm entry={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

import { Button, Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import type { Column } from '@renderer/ui/list/data-table';
import { SubList } from '@renderer/ui/record/sub-list';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { settlementForm, unbankedHours, type UnbankedMonth } from '@shared/api/work/unbanked-hours';
import { formatMonth } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { announceAndClose } from '../policies/editing';

const OUTCOMES = [
  { value: 1, label: 'Somar ao saldo do banco' },
  { value: 0, label: 'Já foram pagas ou compensadas' },
];

function SettlementForm({ row, onClose }: { row: UnbankedMonth; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: settlementForm,
    initial: { user_id: row.user_id, month: row.month, credit: null as number | null, reason: '' },
    submit: (body, { write }) => write(unbankedHours.settle, { body }),
    onSaved: announceAndClose('Horas acertadas', onClose),
  });
  return (
    <FormModal form={form} title="Acertar BH" submitLabel="Acertar" onClose={onClose}>
      <Text size="sm">
        {row.user.name} tem {formatDuration(row.seconds)} de BH de {formatMonth(row.month)} fora do saldo.
      </Text>
      <Picker<number> label="O que fazer" options={OUTCOMES} {...form.field('credit')} />
      <TextField label="Motivo" {...form.field('reason')} />
    </FormModal>
  );
}

function UnbankedList({ onClose }: { onClose: () => void }): ReactNode {
  const [settling, setSettling] = useState<UnbankedMonth | null>(null);
  if (settling) return <SettlementForm row={settling} onClose={() => setSettling(null)} />;
  const columns: Column<UnbankedMonth>[] = [
    { header: 'Usuário', cell: (row) => row.user.name },
    { header: 'Mês', width: 90, kind: 'figures', cell: (row) => formatMonth(row.month) },
    { header: 'BH', width: 100, kind: 'number', cell: (row) => formatDuration(row.seconds) },
    {
      header: 'Ações',
      width: 104,
      kind: 'actions',
      cell: (row) => (
        <Button variant="default" size="compact-sm" onClick={() => setSettling(row)}>
          Acertar
        </Button>
      ),
    },
  ];
  return (
    <Dialog title="BH fora do saldo" width={620} onClose={onClose}>
      <Text size="sm" mb="sm">
        A versão 0.1.0 contou estas horas como BH antes do início do banco da pessoa. Elas não entraram no
        saldo nem na HE, e seus meses estão fechados.
      </Text>
      <SubList
        bare
        title="BH fora do saldo"
        endpoint={unbankedHours.list}
        input={{}}
        columns={columns}
        empty="Tudo acertado"
      />
    </Dialog>
  );
}

/** Shown to a manager while any BH of a closed month is in no balance. */
export function UnbankedNotice(): ReactNode {
  const query = useQuery(unbankedHours.list, useCan(unbankedHours.list) ? { query: { perPage: 1 } } : null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {Boolean(query.data?.total) && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={() => setOpen(true)}>Ver e acertar</NoticeAction>}
        >
          Há BH de meses fechados que não entrou em nenhum saldo.
        </Notice>
      )}
      {isOpen && <UnbankedList onClose={() => setOpen(false)} />}
    </>
  );
}

import { Button, Checkbox, Group, SegmentedControl } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useRemembered } from '@renderer/stores/remembered';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { MoreFiltersButton } from '@renderer/ui/list/more-filters';
import { monthAround } from '@renderer/ui/list/periods';
import { useList } from '@renderer/ui/list/use-list';
import { transactions, type Transaction } from '@shared/api/finance/transactions';
import { titleOf, TRANSACTION_KINDS } from '@shared/domain/finance';
import { useState, type ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { CategoryPicker } from '../categories/picker';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProviderPicker } from '../../catalog/providers/picker';
import { TRANSACTION_COLUMNS } from './columns';
import { LabelPicker } from './labels';
import { transactionScreens } from './screens';
import { SettleManyModal } from './settle-modals';
import { OverdueNotice, Summary } from './summary';
import { TransferButton } from './transfer';

const KINDS = optionsOf({ all: 'Todas', ...TRANSACTION_KINDS, transfer: 'Transferências' });
const STATUSES = optionsOf({ unpaid: 'Não pagas', open: 'A vencer', overdue: 'Vencidas', paid: 'Pagas' });
const MORE = ['account_id', 'category_id', 'label', 'client_id', 'provider_id'] as const;

export default function TransactionList(): ReactNode {
  const list = useList(transactions.list, {
    sort: 'due_date:asc',
    firstRange: monthAround(useToday()),
    period: (bounds) => ({ start_date: bounds?.start, end_date: bounds?.end }),
  });
  const maySettle = useCan(transactions.settleMany);
  const [ticked, setTicked] = useState<number[]>([]);
  const [settling, setSettling] = useState<Transaction[] | null>(null);
  const unpaid = list.rows.filter(({ status }) => status !== 'paid');
  // Only what is on screen, so that nothing is settled unseen.
  const selected = unpaid.filter(({ id }) => ticked.includes(id));
  const [showsMore, setShowsMore] = useRemembered('transactions:more-filters', false);
  const inUse = MORE.filter((name) => list.filter(name).value).length;
  const kind = list.filter<string>('kind');

  const tick: Column<Transaction> = {
    header: 'Selecionar',
    kind: 'actions',
    width: 48,
    cell: (entry) =>
      entry.status !== 'paid' && (
        <Checkbox
          size="xs"
          aria-label={`Selecionar ${titleOf(entry)}`}
          checked={ticked.includes(entry.id)}
          onChange={({ target }) =>
            setTicked(target.checked ? [...ticked, entry.id] : ticked.filter((id) => id !== entry.id))
          }
        />
      ),
  };
  const selection = maySettle && unpaid.length > 0 && (
    <Group gap="sm">
      <Checkbox
        size="xs"
        label="Selecionar a página"
        checked={selected.length === unpaid.length}
        indeterminate={selected.length > 0 && selected.length < unpaid.length}
        onChange={({ target }) => setTicked(target.checked ? unpaid.map(({ id }) => id) : [])}
      />
      <Button variant="default" disabled={selected.length === 0} onClick={() => setSettling(selected)}>
        Dar baixa{selected.length > 0 && ` em ${selected.length}`}
      </Button>
    </Group>
  );

  return (
    <ListPage
      list={list}
      screens={transactionScreens}
      periodLabel={list.filter('basis').value ? 'Baixa ou vencimento' : 'Vencimento'}
      columns={[...(maySettle ? [tick] : []), ...Object.values(TRANSACTION_COLUMNS)]}
      actions={<TransferButton />}
      above={
        <>
          {showsMore && (
            <Group role="group" aria-label="Mais filtros" gap={8} px="var(--gutter)" py={8}>
              <AccountPicker {...list.filter('account_id')} />
              <CategoryPicker {...list.filter('category_id')} />
              <LabelPicker {...list.filter<string>('label')} />
              <ClientPicker {...list.filter('client_id')} />
              <ProviderPicker {...list.filter('provider_id')} />
            </Group>
          )}
          <OverdueNotice list={list} />
          <Summary list={list}>{selection}</Summary>
          {settling && (
            <SettleManyModal
              entries={settling.map((entry) => list.data?.data.find(({ id }) => id === entry.id) ?? entry)}
              onSettled={() => setTicked([])}
              onClose={() => setSettling(null)}
            />
          )}
        </>
      }
    >
      <SegmentedControl
        size="xs"
        aria-label="Tipo"
        data={KINDS}
        value={kind.value ?? 'all'}
        onChange={(value) => kind.onChange(value === 'all' ? null : value)}
      />
      <Picker<string> label="Situação" options={STATUSES} {...list.filter<string>('status')} />
      <MoreFiltersButton opened={showsMore} onChange={setShowsMore} inUse={inUse} />
    </ListPage>
  );
}

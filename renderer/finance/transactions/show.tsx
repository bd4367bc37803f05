import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { Attachments } from '@renderer/ui/files/attachments';
import { RecordLink } from '@renderer/ui/links';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { transactions, type Transaction } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { titleOf } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { originRules } from '@shared/domain/transaction-origins';
import { IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { accountScreens } from '../accounts/screens';
import { clientScreens } from '../../catalog/clients/screens';
import { orderScreens } from '../../sales/orders/screens';
import { providerScreens } from '../../catalog/providers/screens';
import { saleScreens } from '../../sales/sales/screens';
import { userScreens } from '../../people/users/screens';
import { recurrenceScreens } from '../recurrences/screens';
import { kindName, openAmount, TransactionBadge } from './columns';
import { transactionScreens } from './screens';
import { SettleModal } from './settle-modals';
import { Settlements } from './settlements';

function RelatedFacts({ entry }: { entry: Transaction }): ReactNode {
  const { client, provider, sale_id, order_id, transfer_id, recurrence_id } = entry;
  const related = [
    ['Cliente', clientScreens.show, client],
    ['Fornecedor', providerScreens.show, provider],
    ['Reembolso a', userScreens.show, entry.user],
    ['Venda', saleScreens.show, sale_id && { id: sale_id, name: 'Ver venda' }],
    ['Recorrência', recurrenceScreens.show, recurrence_id && { id: recurrence_id, name: 'Ver recorrência' }],
    ['Pedido', orderScreens.show, order_id && { id: order_id, name: `Pedido #${order_id}` }],
    [
      'Transferência',
      transactionScreens.show,
      transfer_id && { id: transfer_id, name: 'Ver na outra conta' },
    ],
  ] as const;
  return related.map(([label, screen, record]) =>
    record ? (
      <Fact key={label} label={label}>
        <RecordLink screen={screen} record={record} />
      </Fact>
    ) : null,
  );
}

function TransactionFiles({ id }: { id: number }): ReactNode {
  const params = { id };
  const files = useQuery(transactions.attachments, { params }).data?.data;
  const mayAttach = useCan(transactions.attach);
  return (
    files && (
      <Attachments
        files={files}
        refresh={async () => (await call(transactions.attachments, { params })).data}
        onAdd={mayAttach && ((uploads, write) => write(transactions.attach, { params, files: uploads }))}
        onRemove={
          mayAttach && ((file, write) => write(transactions.detach, { params: { id, fileId: file.id } }))
        }
      />
    )
  );
}

export default function TransactionShow(): ReactNode {
  const record = useRecord(transactions, transactionScreens, {
    removeQuestion: ({ transfer_id }) =>
      transfer_id
        ? 'Deseja remover esta transferência? Ela sai das duas contas, e os dois saldos mudam.'
        : 'Deseja remover esta transação?',
    removedMessage: 'Transação Removida',
  });
  const [settling, setSettling] = useState<Transaction | null>(null);
  const maySettle = useCan(transactions.settle);
  const entry = record.data;
  if (!entry) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={originRules(entry.origin).locks.edit ? { ...record, editLink: null } : record}
      title={titleOf(entry)}
      subtitle={
        <>
          <TransactionBadge entry={entry} />
          <span>{kindName(entry)}</span>
        </>
      }
      actions={
        maySettle &&
        entry.status !== 'paid' && (
          <Button leftSection={<IconCheck size={15} />} onClick={() => setSettling(entry)}>
            Dar baixa
          </Button>
        )
      }
      facts={
        <>
          <Fact label="Conta">
            <RecordLink screen={accountScreens.show} record={entry.account} />
          </Fact>
          <Fact label="Categoria">{entry.category?.name}</Fact>
          <RelatedFacts entry={entry} />
          <Fact label="Etiquetas">{entry.labels.join(', ')}</Fact>
        </>
      }
    >
      <Facts>
        <Fact label="Valor">{formatMoney(entry.amount)}</Fact>
        <Fact label="Vencimento">{formatDay(entry.due_date)}</Fact>
        <Fact label="Em aberto">{formatMoney(openAmount(entry))}</Fact>
      </Facts>
      <Settlements entry={entry} />
      {entry.notes && (
        <Section title="Observações">
          <SectionText>{entry.notes}</SectionText>
        </Section>
      )}
      <TransactionFiles id={entry.id} />
      {settling && <SettleModal entry={settling} onClose={() => setSettling(null)} />}
    </RecordPage>
  );
}

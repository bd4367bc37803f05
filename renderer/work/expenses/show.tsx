import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { Attachments } from '@renderer/ui/files/attachments';
import { RecordLink } from '@renderer/ui/links';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { expenses, workName } from '@shared/api/work/expenses';
import { formatDay } from '@shared/domain/calendar';
import { formatReais } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { InvoicedNotice } from '../../billing/invoices/invoiced-notice';
import { activityScreens } from '../activities/screens';
import { clientScreens } from '../../catalog/clients/screens';
import { fareOf } from './types/fare';
import { projectScreens } from '../projects/screens';
import { RefundNotice } from '../../finance/reimbursements/refund-notice';
import { ticketScreens } from '../../support/tickets/screens';
import { distanceOf } from './columns';
import { expenseScreens } from './screens';

export default function ExpenseShow(): ReactNode {
  const record = useRecord(expenses, expenseScreens, {
    removeQuestion: 'Deseja remover esta despesa?',
    removedMessage: 'Despesa Removida',
  });
  const { id, data: expense } = record;
  const mayAttach = useCan(expenses.attach) && !expense?.reimbursement;
  if (!expense) return <PendingRecord record={record} />;
  const { ticket, activity } = expense;
  const distance = distanceOf(expense);
  return (
    <RecordPage
      record={record}
      title={expense.description}
      locked={Boolean(expense.reimbursement ?? expense.invoice_number)}
      facts={
        <>
          <Fact label="Usuário">{expense.user.name}</Fact>
          <Fact label="Centro de Custo">{expense.expense_center_abbrev}</Fact>
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={expense.client} />
          </Fact>
          <Fact label="Projeto">
            <RecordLink screen={projectScreens.show} record={expense.project} />
          </Fact>
          <Fact label="Ticket">
            <RecordLink
              screen={ticketScreens.show}
              record={ticket && { id: ticket.id, name: workName(expense) ?? '' }}
            />
          </Fact>
          <Fact label="Atividade">
            <RecordLink
              screen={activityScreens.show}
              record={activity && { id: activity.id, name: activity.description }}
            />
          </Fact>
        </>
      }
    >
      <RefundNotice expense={expense} />
      <InvoicedNotice record={expense} canChange="os comprovantes" />
      <Facts>
        <Fact label="Tipo">{expense.type.name}</Fact>
        <Fact label="Data">{formatDay(expense.date)}</Fact>
        {distance && <Fact label="Distância">{distance}</Fact>}
        {distance && <Fact label="Tarifa">{fareOf(expense)}</Fact>}
        <Fact label="Valor">{formatReais(expense.amount)}</Fact>
        <Fact label="Reembolsável">{expense.refundable ? 'Sim' : 'Não'}</Fact>
      </Facts>
      {expense.attachments && (
        <Attachments
          files={expense.attachments}
          refresh={async () => (await call(expenses.show, { params: { id } })).attachments ?? []}
          onAdd={mayAttach && ((files, write) => write(expenses.attach, { params: { id }, files }))}
          onRemove={
            mayAttach && ((file, write) => write(expenses.detach, { params: { id, fileId: file.id } }))
          }
        />
      )}
    </RecordPage>
  );
}

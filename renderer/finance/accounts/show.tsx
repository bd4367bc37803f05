import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge } from '@renderer/ui/badges';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { SubList } from '@renderer/ui/record/sub-list';
import { useRecord } from '@renderer/ui/record/use-record';
import { accounts } from '@shared/api/finance/accounts';
import { accountStatement } from '@shared/api/finance/account-statement';
import { transactions } from '@shared/api/finance/transactions';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ImportedStatements } from '../statements/imports';
import { TRANSACTION_COLUMNS } from '../transactions/columns';
import { transactionScreens } from '../transactions/screens';
import { accountScreens } from './screens';
import { AccountStatement } from './statement';

const { due, description, status, amount } = TRANSACTION_COLUMNS;

export default function AccountShow(): ReactNode {
  const record = useRecord(accounts, accountScreens, { removedMessage: 'Conta Removida' });
  const seesTransactions = useCan(transactions.list);
  const seesStatement = useCan(accountStatement);
  const account = record.data;
  if (!account) return <PendingRecord record={record} />;
  const { id, opening_balance = 0, balance } = account;
  return (
    <RecordPage
      record={record}
      title={account.name}
      subtitle={<ActiveBadge active={account.active} />}
      facts={
        <>
          <Fact label="Tipo">{account.type.name}</Fact>
          <Fact label="Empresa">{account.company.name}</Fact>
          <Fact label="Banco">{account.bank}</Fact>
          <Fact label="Agência">{account.bank_agency}</Fact>
          <Fact label="Conta">{account.bank_account}</Fact>
          <Fact label="Descrição">{account.description}</Fact>
          <Fact label="Criado em">{formatMoment(account.created_at)}</Fact>
          <Fact label="Última Alteração">{formatMoment(account.updated_at)}</Fact>
        </>
      }
    >
      {balance !== undefined && (
        <Facts>
          <Fact label="Saldo atual">{formatMoney(balance)}</Fact>
          <Fact label="Saldo inicial">{formatMoney(opening_balance)}</Fact>
        </Facts>
      )}
      {seesStatement && <AccountStatement id={id} />}
      {seesStatement && <ImportedStatements accountId={id} />}
      {seesTransactions && (
        <SubList
          title="Transações em aberto"
          endpoint={transactions.list}
          input={{ query: { account_id: id, status: 'unpaid', sort: 'due_date:asc' } }}
          columns={[due, description, status, amount]}
          show={transactionScreens.show}
          empty="Nenhuma transação"
        />
      )}
    </RecordPage>
  );
}

import type { RecordSlotProps } from '@renderer/routing/slots';
import { SubList } from '@renderer/ui/record/sub-list';
import { transactions } from '@shared/api/finance/transactions';
import type { ReactNode } from 'react';
import { billableOf } from './billables';
import { TRANSACTION_COLUMNS } from './columns';
import { transactionScreens } from './screens';

const { due, description, status, amount } = TRANSACTION_COLUMNS;
const COLUMNS = [{ ...due, width: 120 }, { ...description, detail: undefined }, status, amount];

export default function BillingPanel({ resource, id }: RecordSlotProps): ReactNode {
  const { filter, title } = billableOf(resource);
  return (
    <SubList
      title={title}
      endpoint={transactions.list}
      input={{ query: { [filter]: id } }}
      columns={COLUMNS}
      show={transactionScreens.show}
      empty="Ainda não foram geradas"
    />
  );
}

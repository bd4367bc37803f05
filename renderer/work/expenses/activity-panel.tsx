import type { RecordSlotProps } from '@renderer/routing/slots';
import type { ReactNode } from 'react';
import { AddExpense, OwnerExpenses, type Owner } from './dialog';

export default function ActivityExpenses({ id }: RecordSlotProps): ReactNode {
  const owner: Owner = { field: 'activity_id', id };
  return <OwnerExpenses owner={owner} actions={<AddExpense owner={owner} />} />;
}

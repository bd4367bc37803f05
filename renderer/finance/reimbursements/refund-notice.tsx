import { useCan } from '@renderer/stores/access';
import { RecordLink } from '@renderer/ui/links';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Expense } from '@shared/api/work/expenses';
import { reimbursements } from '@shared/api/finance/reimbursements';
import { IconArrowBackUp, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { transactionScreens } from '../transactions/screens';

/** Tells an expense's owner that it is reimbursed, or why it came back. */
export function RefundNotice({
  expense: { id, reimbursement, return_reason },
}: {
  expense: Expense;
}): ReactNode {
  const mayResubmit = useCan(reimbursements.resubmit);
  const resubmit = useWrite(({ write }) => write(reimbursements.resubmit, { params: { id } }));
  if (reimbursement) {
    return (
      <Notice icon={IconLock}>
        Esta despesa está em um{' '}
        <RecordLink screen={transactionScreens.show} record={{ id: reimbursement.id, name: 'reembolso' }} />{' '}
        {reimbursement.paid ? 'já pago' : 'a pagar'}, e não pode ser alterada.
      </Notice>
    );
  }
  return (
    return_reason && (
      <Notice
        tone="warning"
        icon={IconArrowBackUp}
        action={mayResubmit && <NoticeAction onClick={() => resubmit.run()}>Reenviar como está</NoticeAction>}
      >
        Devolvida pelo financeiro: {return_reason}
      </Notice>
    )
  );
}

import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { Page } from '@renderer/ui/page';
import { Empty, Notice, Pending } from '@renderer/ui/states';
import { CLOSING_STATES, monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import { IconAlertTriangle, IconArrowBackUp, IconLock } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { UnclassifiedNotice } from '../activities/unclassified-notice';
import { hasStarted, ManagerActions, SubmitButton } from './actions';
import { ClosingDetails } from './details';
import { MonthStepper, type MonthChoice } from './month-stepper';
import { StepDialog, type Step } from './step-dialog';

function Notices({ closing, mayClose }: { closing: MonthClosing; mayClose: boolean }): ReactNode {
  const { state, last_event: event, obstacle, unclassified } = closing;
  return (
    <>
      {event?.reason && event.state === state && (
        <Notice tone="warning" icon={IconArrowBackUp}>
          {CLOSING_STATES[state]}
          {event.author && ` por ${event.author.name}`}: {event.reason}
        </Notice>
      )}
      {closing.changed_since_submitted && (
        <Notice tone="warning" icon={IconAlertTriangle}>
          As horas mudaram depois do envio.
        </Notice>
      )}
      {unclassified && <UnclassifiedNotice hours={unclassified} userId={closing.user_id} />}
      {mayClose && obstacle && !unclassified && <Notice icon={IconAlertTriangle}>{obstacle}</Notice>}
      {mayClose && state === 'closed' && !closing.can_reopen && (
        <Notice icon={IconLock}>Para reabrir este mês, reabra antes os meses seguintes.</Notice>
      )}
    </>
  );
}

interface UserClosingProps extends MonthChoice {
  userId: number;
  /** Takes the user's name as the page's title. */
  named?: boolean;
}

export function UserClosing({ userId, named, ...choice }: UserClosingProps): ReactNode {
  const { month } = choice;
  const query = useQuery(monthClosings.list, { query: { user_id: userId, month } });
  const closing = query.data?.data[0];
  const isOwn = useUser()?.id === userId;
  const maySubmit = useCan(monthClosings.submit) && isOwn && hasStarted(month);
  const mayClose = useCan(monthClosings.close) && hasStarted(month);
  const [step, setStep] = useState<Step | null>(null);
  const actions = (
    <>
      <MonthStepper {...choice} />
      {closing && maySubmit && <SubmitButton closing={closing} quiet={mayClose} />}
      {closing && mayClose && <ManagerActions closing={closing} onStep={setStep} />}
    </>
  );
  return (
    <Page title={named ? closing?.user.name : undefined} actions={actions}>
      {closing && <Notices closing={closing} mayClose={mayClose} />}
      {closing ? <ClosingDetails closing={closing} /> : query.data ? <Empty /> : <Pending query={query} />}
      {step && <StepDialog {...step} onClose={() => setStep(null)} />}
    </Page>
  );
}

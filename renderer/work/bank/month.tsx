import { useQuery } from '@renderer/stores/queries';
import { Page } from '@renderer/ui/page';
import { Section } from '@renderer/ui/record/section';
import { Empty, Notice, Pending } from '@renderer/ui/states';
import { hoursBank } from '@shared/api/work/hours-bank';
import { isMonth, monthRange, type Month } from '@shared/domain/calendar';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { LockNotice } from '../closings/lock-notice';
import { MonthStepper } from '../closings/month-stepper';
import { StatementButton } from '../payroll/statement-button';
import { DaysTable } from './days-table';
import { BankEntries } from './entries';
import { describeExpiry } from './expiry';
import { HoursBody } from './figures';
import { periodFilter } from './hours';
import { bankScreens } from './screens';
import { MonthSummary } from './summary';

function UserMonth({ userId, month }: { userId: number; month: Month }): ReactNode {
  const navigate = useNavigate();
  const range = monthRange(month);
  const bank = useQuery(hoursBank.list, { query: { user_id: userId, ...periodFilter(range) } });
  const days = useQuery(hoursBank.days, { query: { user_id: userId, ...range } });
  const row = bank.data?.data[0];
  const expiry = row && describeExpiry(row);
  const locked = Boolean(days.data?.data[0]?.locked);
  const move = (next: Month): void => void navigate(bankScreens.month.to({ userId, month: next }));
  return (
    <Page
      title={days.data?.user.name}
      actions={
        <>
          <MonthStepper month={month} onMonth={move} />
          <StatementButton userId={userId} month={month} />
        </>
      }
    >
      {locked && <LockNotice userId={userId} month={month} />}
      {expiry && (
        <Notice tone="warning" icon={IconAlertTriangle}>
          {expiry}. Essas horas ficam no saldo até serem compensadas ou pagas.
        </Notice>
      )}
      {days.data && bank.data ? (
        <HoursBody>
          {row && <MonthSummary row={row} />}
          <BankEntries userId={userId} range={range} locked={locked} />
          <Section title="Dias">
            <DaysTable userId={userId} days={days.data.data} />
          </Section>
        </HoursBody>
      ) : (
        <Pending query={days.data ? bank : days} />
      )}
    </Page>
  );
}

export default function BankMonth(): ReactNode {
  const { userId, month = '' } = useParams();
  return isMonth(month) ? (
    <UserMonth userId={Number(userId)} month={month} />
  ) : (
    <Page>
      <Empty title="Mês inválido" />
    </Page>
  );
}

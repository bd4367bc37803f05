import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Stepper } from '@renderer/ui/list/stepper';
import { Page } from '@renderer/ui/page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { SubList } from '@renderer/ui/record/sub-list';
import { Empty, Pending } from '@renderer/ui/states';
import { activities } from '@shared/api/work/activities';
import { hoursBank } from '@shared/api/work/hours-bank';
import { addDays, formatDay, isDay, monthOf, type Day } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { ACTIVITY_COLUMNS } from '../activities/columns';
import { activityScreens } from '../activities/screens';
import { LockNotice } from '../closings/lock-notice';
import { DayFigures } from './day-figures';
import { explainDay } from './explain';
import { HoursBody } from './figures';
import { periodFilter } from './hours';
import { bankScreens } from './screens';

const COLUMNS = Object.values(ACTIVITY_COLUMNS).filter((column) => column !== ACTIVITY_COLUMNS.user);

function UserDay({ userId, day }: { userId: number; day: Day }): ReactNode {
  const navigate = useNavigate();
  const listsActivities = useCan(activities.list);
  const range = { from: day, to: day };
  const month = monthOf(day);
  const query = useQuery(hoursBank.days, { query: { user_id: userId, ...range } });
  const worked = query.data?.data[0];
  const actions = (
    <>
      <Stepper
        unit="Dia"
        onStep={(step) => void navigate(bankScreens.day.to({ userId, day: addDays(day, step) }))}
      >
        {formatDay(day)}
      </Stepper>
      <Button component={Link} to={bankScreens.month.to({ userId, month })} variant="default">
        Ver o mês
      </Button>
    </>
  );
  return (
    <Page title={query.data?.user.name} actions={actions}>
      {worked?.locked && <LockNotice userId={userId} month={month} />}
      {worked ? (
        <HoursBody>
          <Section title="Horas do dia">
            <DayFigures day={worked} />
          </Section>
          <Section title="Por quê">
            <SectionText>{explainDay(worked) || 'Nada lançado.'}</SectionText>
            {worked.time_over + worked.time_extra > 0 && (
              <SectionNote>
                O excedente são os últimos minutos trabalhados: primeiro o BH, depois a HE, cada um na data em
                que ocorreu. Numa sobreposição, ele fica com a atividade que começou antes.
              </SectionNote>
            )}
          </Section>
          {listsActivities && (
            <SubList
              title="Atividades"
              endpoint={activities.list}
              input={{
                query: { user_id: userId, sort: 'timestamp_start:asc', perPage: 50, ...periodFilter(range) },
              }}
              columns={COLUMNS}
              show={activityScreens.show}
              empty="Nenhuma atividade neste dia"
            />
          )}
        </HoursBody>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}

export default function BankDay(): ReactNode {
  const { userId, day = '' } = useParams();
  return isDay(day) ? (
    <UserDay userId={Number(userId)} day={day} />
  ) : (
    <Page>
      <Empty title="Data inválida" />
    </Page>
  );
}

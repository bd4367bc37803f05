import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useTimer } from '@renderer/stores/timer';
import { weekAround } from '@renderer/ui/list/periods';
import { hoursBank } from '@shared/api/work/hours-bank';
import { hoursReports } from '@shared/api/work/hours-reports';
import { monthClosings } from '@shared/api/work/month-closings';
import { addDays, type DayRange } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { BankCard } from './bank-card';
import { ClientsCard } from './clients-card';
import { DaysCard, MissingDaysCard } from './days-cards';
import { TargetCard } from './target-card';
import { TeamCard } from './team-card';

/** Someone who oversees everyone's hours may keep none of their own. */
function useKeepsHours(lastDays: DayRange): boolean {
  const [oversees, readsDays] = [useCan('activities.all'), useCan(hoursBank.days)];
  const isTiming = useTimer(({ running, unsent }) => running !== null || unsent.length > 0);
  const days = useQuery(hoursBank.days, oversees && readsDays ? { query: lastDays } : null).data?.data;
  return !oversees || !readsDays || isTiming || Boolean(days?.some(({ time_total }) => time_total > 0));
}

/** Each card shows where the server has its figures and lets the user read them. */
export default function HoursCards(): ReactNode {
  const [user, today] = [useUser(), useToday()];
  const reads = {
    target: useCan(hoursReports.perUser),
    bank: useCan(hoursBank.list),
    days: useCan(hoursBank.days),
    clients: useCan(hoursReports.consolidated),
    closings: useCan(monthClosings.list),
    everyone: useCan('activities.all'),
  };
  const lastDays = { from: addDays(today, -29), to: today };
  const keepsHours = useKeepsHours(lastDays);
  if (!user) return null;
  const team = reads.closings && reads.everyone && <TeamCard today={today} />;
  if (!keepsHours) return team;
  return (
    <>
      {reads.target && <TargetCard title="Hoje" userId={user.id} range={{ from: today, to: today }} />}
      {reads.target && <TargetCard title="Esta semana" userId={user.id} range={weekAround(today)} />}
      {reads.bank && <BankCard userId={user.id} today={today} />}
      {reads.days && <MissingDaysCard range={lastDays} />}
      {reads.days && <DaysCard userId={user.id} range={lastDays} />}
      {reads.clients && <ClientsCard userId={user.id} range={lastDays} />}
      {team}
    </>
  );
}

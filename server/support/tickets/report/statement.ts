// What a client's PDF says beyond its tickets: where each hour went, and what is left of each contract.
import { sql } from 'kysely';
import type { DayRange } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import type { Scope } from '../../../core/scope';
import { loadContracts } from '../../../work/contracts/named';
import { withBalances } from '../../../work/contracts/usage';
import { onDays } from './queries';

/** In seconds. `before`, `tickets` and `projects` are what the cycle spent before the period and in it. */
export interface Balance extends DayRange {
  contract: string;
  /** With what earlier cycles left to it. */
  quota: number;
  /** What the contract's weight and rounding add to the period's hours. */
  adjustment: number;
  before: number;
  tickets: number;
  projects: number;
}

export interface Statement {
  balances: Balance[];
  /** Those with hours charged to a contract. */
  projects: { name: string; seconds: number }[];
  /** The tickets' seconds that no balance holds. */
  notBillable: number;
  uncovered: number;
  /** The client's other seconds: on its projects, and charged to no contract. */
  leftOut: number;
}

async function cyclesTouching(scope: Scope, clientId: number, range: DayRange) {
  const contracts = await withBalances(scope, await loadContracts(scope, clientId, range), range, range.to);
  return contracts.flatMap(({ id, name, balances }) =>
    balances.map((cycle) => ({ ...cycle, contractId: id, contract: name })),
  );
}

const dailyHours = ({ db }: Scope, clientId: number, range: DayRange) =>
  db
    .selectFrom('activity_slices as slices')
    .innerJoin('activities', 'activities.id', 'slices.activity_id')
    .leftJoin('projects', 'projects.id', 'slices.project_id')
    .select(['slices.day', 'slices.contract_id', 'slices.ticket_id', 'slices.project_id'])
    .select(['activities.billable', 'projects.name', sql<number>`sum(slices.seconds)`.as('seconds')])
    .select(sql<number>`sum(slices.adjustment)`.as('adjustment'))
    .where('slices.client_id', '=', clientId)
    .where(onDays('slices.day', range))
    .groupBy(['slices.day', 'slices.contract_id', 'slices.ticket_id', 'slices.project_id'])
    .groupBy(['activities.billable', 'projects.name'])
    .execute();

const secondsOf = (hours: { seconds: number }[]): number => sumOf(hours, ({ seconds }) => seconds);

/** It counts everyone's hours: check first that the actor may see them. */
export async function readStatement(scope: Scope, clientId: number, range: DayRange): Promise<Statement> {
  const cycles = await cyclesTouching(scope, clientId, range);
  const hours = (await dailyHours(scope, clientId, range)).map((row) => ({
    ...row,
    cycle: cycles.find(
      ({ contractId, from, to }) => contractId === row.contract_id && from <= row.day && row.day <= to,
    ),
  }));
  const onTickets = hours.filter((row) => row.ticket_id !== null);
  const onProjects = hours.filter((row) => row.ticket_id === null && row.cycle);
  const uncharged = onTickets.filter((row) => !row.cycle);
  return {
    balances: cycles.map((cycle) => {
      const own = hours.filter((row) => row.cycle === cycle);
      const adjustment = sumOf(own, (row) => row.adjustment);
      return {
        ...cycle,
        quota: cycle.quota + cycle.carried,
        before: cycle.spent - secondsOf(own) - adjustment,
        tickets: secondsOf(own.filter((row) => row.ticket_id !== null)),
        projects: secondsOf(own.filter((row) => row.ticket_id === null)),
        adjustment,
      };
    }),
    projects: [...Map.groupBy(onProjects, (row) => row.project_id).values()]
      .map((rows) => ({ name: rows[0]?.name ?? '', seconds: secondsOf(rows) }))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'pt-BR')),
    notBillable: secondsOf(uncharged.filter((row) => !row.billable)),
    uncovered: secondsOf(uncharged.filter((row) => row.billable)),
    leftOut: secondsOf(hours) - secondsOf(onTickets) - secondsOf(onProjects),
  };
}

// What a client's PDF says beyond its tickets: where each hour went, and what is left of each contract.
import { sql } from 'kysely';
import { addDays, type DayRange } from '@shared/domain/calendar';
import { cyclesOf, type Cycle } from '@shared/domain/contract-cycle';
import { sumOf } from '@shared/domain/rows';
import type { Scope } from '../../../core/scope';
import { withSpent, withTerms } from '../../../work/contracts/usage';
import { onDays } from './queries';

/** In seconds. `before`, `tickets` and `projects` are what the cycle spent before the period and in it. */
export interface Balance extends Cycle {
  contract: string;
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

async function cyclesTouching(scope: Scope, clientId: number, { from, to }: DayRange) {
  const contracts = await scope.db
    .selectFrom('contracts')
    .innerJoin('contract_types as types', 'types.id', 'contracts.type_id')
    .leftJoin('products', 'products.id', 'contracts.product_id')
    .selectAll('contracts')
    .select(['types.name as type_name', 'products.name as product_name'])
    .where('contracts.client_id', '=', clientId)
    .orderBy('contracts.start_date')
    .orderBy('contracts.id')
    .execute();
  return (await withTerms(scope, contracts)).flatMap((terms) => {
    const contract = [`#${terms.id} ${terms.type_name}`, terms.product_name].filter(Boolean).join(' · ');
    const touching = cyclesOf(terms).filter((cycle) => cycle.from <= to && cycle.to >= from);
    return touching.map((cycle) => ({ ...cycle, contractId: terms.id, contract }));
  });
}

const dailyHours = ({ db }: Scope, clientId: number, range: DayRange) =>
  db
    .selectFrom('activity_slices as slices')
    .innerJoin('activities', 'activities.id', 'slices.activity_id')
    .leftJoin('projects', 'projects.id', 'slices.project_id')
    .select(['slices.day', 'slices.contract_id', 'slices.ticket_id', 'slices.project_id'])
    .select(['activities.billable', 'projects.name', sql<number>`sum(slices.seconds)`.as('seconds')])
    .where('slices.client_id', '=', clientId)
    .where(onDays('slices.day', range))
    .groupBy(['slices.day', 'slices.contract_id', 'slices.ticket_id', 'slices.project_id'])
    .groupBy(['activities.billable', 'projects.name'])
    .execute();

const secondsOf = (hours: { seconds: number }[]): number => sumOf(hours, ({ seconds }) => seconds);

/** It counts everyone's hours: check first that the actor may see them. */
export async function readStatement(scope: Scope, clientId: number, range: DayRange): Promise<Statement> {
  const cycles = await cyclesTouching(scope, clientId, range);
  const earlier = await withSpent(
    scope,
    cycles.map((cycle) => ({ ...cycle, to: addDays(range.from, -1) })),
  );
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
    balances: cycles.map((cycle, index) => ({
      ...cycle,
      before: earlier[index]?.spent ?? 0,
      tickets: secondsOf(onTickets.filter((row) => row.cycle === cycle)),
      projects: secondsOf(onProjects.filter((row) => row.cycle === cycle)),
    })),
    projects: [...Map.groupBy(onProjects, (row) => row.project_id).values()]
      .map((rows) => ({ name: rows[0]?.name ?? '', seconds: secondsOf(rows) }))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'pt-BR')),
    notBillable: secondsOf(uncharged.filter((row) => !row.billable)),
    uncovered: secondsOf(uncharged.filter((row) => row.billable)),
    leftOut: secondsOf(hours) - secondsOf(onTickets) - secondsOf(onProjects),
  };
}

// How much of its budget a project has used. The project, the dashboard and the timer all count here.
import { sql } from 'kysely';
import type { RunningBudget } from '@shared/api/work/projects';
import { priceOfTime, rateFinder } from '@shared/domain/billing/prices';
import { monthOf } from '@shared/domain/calendar';
import { shareOf } from '@shared/domain/money';
import { idsOf, sumOf } from '@shared/domain/rows';
import { dayOf, HOUR } from '@shared/domain/time';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

export interface Use {
  seconds: number;
  /** These two are counted only for a budget in money. */
  amount: number | null;
  unpriced_seconds: number;
  percent: number | null;
}

export const loadRateFinder = async ({
  db,
}: Scope): Promise<ReturnType<typeof rateFinder<Row<'hourly_rates'>>>> =>
  rateFinder(await db.selectFrom('hourly_rates').selectAll().orderBy('starts_on').execute());

/** By project, its billable hours at their hourly rates, priced as an invoice's lines are: once for each month and rate. */
async function loadWorth(
  scope: Scope,
  ids: number[],
): Promise<Map<number | null, Omit<Use, 'seconds' | 'percent'>>> {
  if (ids.length === 0) return new Map();
  const rateOf = await loadRateFinder(scope);
  const days = await scope.db
    .selectFrom('activity_slices as slices')
    .innerJoin('activities', 'activities.id', 'slices.activity_id')
    .leftJoin('hourly_rates as invoiced', 'invoiced.id', 'slices.rate_id')
    .select(['slices.project_id', 'slices.client_id', 'slices.user_id', 'slices.day', 'invoiced.hourly_rate'])
    .select(sql<number>`sum(slices.seconds)`.as('seconds'))
    .where(isAmong('slices.project_id', ids))
    .where('activities.billable', '=', 1)
    .groupBy([
      'slices.project_id',
      'slices.client_id',
      'slices.user_id',
      'slices.day',
      'invoiced.hourly_rate',
    ])
    .execute();
  const rated = days.map((row) => ({ ...row, rate: row.hourly_rate ?? rateOf(row)?.hourly_rate ?? null }));
  return new Map(
    [...Map.groupBy(rated, ({ project_id }) => project_id)].map(([id, own]) => {
      const lines = [...Map.groupBy(own, ({ day, rate }) => `${monthOf(day)} ${rate}`).values()].map(
        (rows) => ({
          rate: rows[0]!.rate,
          seconds: sumOf(rows, ({ seconds }) => seconds),
        }),
      );
      const amount = sumOf(lines, ({ seconds, rate }) => priceOfTime(seconds, rate ?? 0));
      return [
        id,
        { amount, unpriced_seconds: sumOf(lines, ({ seconds, rate }) => (rate === null ? seconds : 0)) },
      ];
    }),
  );
}

/** By project. Timers that still run are left out. */
export async function loadUse(scope: Scope, projects: Row<'projects'>[]): Promise<Map<number, Use>> {
  const sums = await scope.db
    .selectFrom('activity_slices')
    .select(['project_id', sql<number>`sum(seconds)`.as('seconds')])
    .where(isAmong('project_id', idsOf(projects)))
    .groupBy('project_id')
    .execute();
  const secondsOf = new Map(sums.map(({ project_id, seconds }) => [project_id, seconds]));
  const worthOf = await loadWorth(scope, idsOf(projects.filter(({ budget_amount }) => budget_amount)));
  return new Map(
    projects.map(({ id, budget_seconds, budget_amount }) => {
      const seconds = secondsOf.get(id) ?? 0;
      const worth = worthOf.get(id) ?? { amount: budget_amount ? 0 : null, unpriced_seconds: 0 };
      const budget = budget_amount ?? budget_seconds;
      const percent = budget && Math.floor((100 * (worth.amount ?? seconds)) / budget);
      return [id, { seconds, ...worth, percent }];
    }),
  );
}

/** Null unless the running activity is using up a budget. */
export async function readRunningBudget(scope: Scope, activityId: number): Promise<RunningBudget | null> {
  const running = found(await findRecord(scope, 'activities', activityId));
  const project = running.project_id && (await findRecord(scope, 'projects', running.project_id));
  if (!project) return null;
  const { id: project_id, name, budget_seconds, budget_amount } = project;
  if (!budget_seconds && !budget_amount) return null;
  const { seconds, amount } = found((await loadUse(scope, [project])).get(project_id));
  if (budget_seconds) return { project_id, name, unit: 'hours', quota: budget_seconds, spent: seconds };
  const rate = (await loadRateFinder(scope))({ ...running, day: dayOf(scope.now, scope.zone) })?.hourly_rate;
  if (!rate || !running.billable) return null;
  const inSeconds = (cents: number | null): number => shareOf(cents ?? 0, HOUR, rate);
  return {
    project_id,
    name,
    unit: 'money',
    quota: Math.max(1, inSeconds(budget_amount)),
    spent: inSeconds(amount),
  };
}

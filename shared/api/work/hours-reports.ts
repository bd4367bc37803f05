import * as v from 'valibot';
import { activityFilters, BILLABLE_HOURS } from './activities';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, idList, periodBound } from '../core/fields';
import { nullableNumber, reference } from '../core/replies';

export const HOURS_GROUPS = {
  client: 'Cliente',
  project: 'Projeto',
  type: 'Tipo',
  team: 'Time',
  user: 'Usuário',
} as const;
export type HoursGroup = keyof typeof HOURS_GROUPS;

export const hoursGroup = v.picklist(
  ['client', 'project', 'type', 'team', 'user'],
  'Agrupe por client, project, type, team ou user',
);

/**
 * `filter.id` is null for the hours with no client, project or team. `time_spent` is in milliseconds, as is
 * `time_billable`, the part that is billable and has a client.
 */
const consolidatedRow = v.object({
  filter: v.object({ id: nullableNumber, name: v.string() }),
  result: v.tuple([
    v.object({
      activities_count: v.number(),
      time_spent: v.number(),
      time_billable: added(BILLABLE_HOURS, v.number()),
    }),
  ]),
});
export type ConsolidatedRow = v.InferOutput<typeof consolidatedRow>;

const perUserRow = v.object({
  user_id: v.number(),
  user: reference,
  time_total: v.number(),
  time_billable: added(BILLABLE_HOURS, v.number()),
  /** Seconds: the person's own hours, within their employment, less absences. */
  expected: added('work-calendar', v.number()),
});
export type PerUserRow = v.InferOutput<typeof perUserRow>;

export type LoggedHours = { time_total: number; time_billable?: number; expected?: number };

export const expectedSeconds = (row: LoggedHours, businessHours: number): number =>
  row.expected ?? businessHours * 3600;

/** Null where nothing was expected. */
export function loggedPercentage(row: LoggedHours, businessHours: number): number | null {
  const target = expectedSeconds(row, businessHours);
  return target > 0 ? Math.round((row.time_total * 100) / target) : null;
}

export const hoursReports = {
  consolidated: endpoint({
    method: 'POST',
    path: 'activities/report',
    summary:
      'Add hours up by client, project, type, team or user, largest first. A person in two teams is in both',
    access: 'activities.index',
    writes: false,
    body: form({ group: hoursGroup, ...activityFilters }),
    exports: ['xlsx', 'csv'],
    response: v.array(consolidatedRow),
  }),
  perUser: endpoint({
    method: 'GET',
    path: 'activities/per-user',
    summary: "Compare each user's hours with the period's business hours",
    access: ['activities.timer', 'activities.all'],
    query: form({
      timestamp_start: periodBound('Data de Início é requerido'),
      timestamp_finish: periodBound('Data de Fim é requerido'),
      team_ids: v.optional(idList()),
      user_ids: v.optional(idList()),
      billable: activityFilters.billable,
    }),
    exports: ['xlsx', 'csv'],
    response: v.object({
      total_days: v.number(),
      business_days: v.number(),
      /** Decimal hours. */
      business_hours: v.number(),
      data: v.array(perUserRow),
    }),
  }),
};

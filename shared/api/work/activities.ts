import * as v from 'valibot';
import { UNCLASSIFIED_HOURS, UNCLASSIFIED_TYPE } from './activity-types';
import { runningQuota } from './contracts';
import { runningBudget } from './projects';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  acrossFields,
  dateTime,
  flag,
  form,
  id,
  integer,
  optional,
  optionalId,
  optionalText,
  periodBound,
  text,
  type FieldFault,
} from '../core/fields';
import { listQuery, page } from '../core/lists';
import { bit, done, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { storedFile } from '../platform/files';

const mode = v.picklist(['auto', 'manual'], 'Modo inválido: use auto ou manual');

/** Seconds. In a list they count only what falls inside the period, so that rows add up to the totals. */
const times = { time_total: v.number(), time_over: v.number(), time_extra: v.number() };

export const activity = v.object({
  id: v.number(),
  uuid: added('idempotency', nullableText),
  description: v.string(),
  timestamp_start: v.string(),
  /** Null while the timer runs. */
  timestamp_end: nullableText,
  /** ISO 8601: exact even in the hour that repeats when clocks go back. */
  utc_start: added(BASELINE, v.string()),
  mode,
  locked: v.boolean(),
  /** The invoice that counted it. With one, only its description, type and files can change. */
  invoice_number: added('billing', nullableNumber),
  overlaps: added(BASELINE, v.boolean()),
  user_id: v.number(),
  user: reference,
  project_id: nullableNumber,
  project: v.nullable(v.object({ ...reference.entries, code: v.string(), client: v.nullable(reference) })),
  ticket_id: nullableNumber,
  ticket: added('ticket-timer', v.nullable(v.object({ id: v.number(), title: v.string() }))),
  billable: added(BASELINE, bit),
  placed: added('placed-hours', bit),
  /** Its end is where another timer began, and no person chose it. */
  handed_over: added('hand-overs', v.boolean()),
  client_id: nullableNumber,
  client: v.nullable(reference),
  type_id: v.number(),
  type: reference,
  ...times,
  /** The whole duration, whatever the period. */
  total: v.number(),
  /** Reais, in the expenses that the caller may see. */
  expenses_total: v.number(),
  /** The URL of the first attachment. */
  attachment: nullableText,
  attachments: added('activity-attachments', v.array(storedFile)),
  ...stamps,
});
export type Activity = v.InferOutput<typeof activity>;

/** Activities that have no project or ticket yet. A running one adds no `seconds`. `first_id` is the oldest. */
export const unclassifiedHours = v.object({ count: v.number(), seconds: v.number(), first_id: v.number() });
export type UnclassifiedHours = v.InferOutput<typeof unclassifiedHours>;

export const ENDS_BEFORE_START = 'O fim deve ser depois do início';

/** A finished activity, as the edit form and the timer's manual mode ask for it. */
export const activityForm = form({
  project_id: id('Projeto é requerido'),
  type_id: id('Tipo é requerido'),
  description: text('Descrição é requerido', 2000),
  timestamp_start: dateTime('Data e Hora de Início é requerido'),
  timestamp_end: dateTime('Data e Hora de Fim é requerido'),
});

const activityBody = form({
  ...activityForm.entries,
  project_id: optionalId(),
  /** 0, with no project or ticket, leaves the hours to be classified later. */
  type_id: optional(integer('Identificador inválido', UNCLASSIFIED_TYPE.id)),
  /** In place of a project and a type. */
  ticket_id: added('ticket-timer', optionalId()),
  /** Hours that are not billable count toward no contract. */
  billable: added(BASELINE, flag()),
  /** Only the duration is real, so it is never night or out-of-hours work. New times sent without it clear it. */
  placed: added('placed-hours', flag()),
  /** Now, when left out. */
  timestamp_start: v.optional(activityForm.entries.timestamp_start),
  /** Without it the activity runs, and stops the user's running one. */
  timestamp_end: optional(activityForm.entries.timestamp_end),
  mode: v.optional(mode),
  /** The URL of an uploaded file. */
  attachment: optionalText(2000),
  /** Made by the client. Creating with a known one answers that activity again. */
  uuid: added(
    'idempotency',
    optional(v.pipe(v.string('UUID inválido'), v.uuid('UUID inválido'), v.toLowerCase())),
  ),
  /** Someone else's hours need `activities.all`. */
  user_id: added(BASELINE, id()),
});

/** Hours go on a ticket, on a project with a type, or on neither with the type that says so. */
export function workFaults({ ticket_id, project_id, type_id }: Record<string, unknown>): FieldFault[] {
  if (ticket_id)
    return project_id
      ? [{ field: 'project_id', message: 'Escolha um projeto ou um ticket, não os dois' }]
      : [];
  if (!project_id && type_id === UNCLASSIFIED_TYPE.id) return [];
  return [
    ...(project_id ? [] : [{ field: 'project_id', message: 'Projeto é requerido' }]),
    ...(type_id ? [] : [{ field: 'type_id', message: 'Tipo é requerido' }]),
  ];
}

/** The capability of a server that filters and adds up billable hours. */
export const BILLABLE_HOURS = 'billable-hours';

export const activityFilters = {
  timestamp_start: optional(periodBound()),
  timestamp_end: optional(periodBound()),
  client_id: optionalId(),
  project_id: optionalId(),
  team_id: optionalId(),
  user_id: optionalId(),
  type_id: optionalId(),
  ticket_id: optionalId(),
  /** The hours charged to it. */
  contract_id: added('contract-cycles', optionalId()),
  billable: added(BILLABLE_HOURS, optional(flag())),
  /** The hours of a report's row with no client, project or team. Those with no type are still to be classified. */
  without: added(
    BASELINE,
    v.picklist(['client', 'project', 'team', 'type'], 'Use client, project, team ou type'),
  ),
};

const usual = crud({
  path: 'activities',
  noun: 'activities',
  access: 'activities',
  record: activity,
  form: activityBody,
  query: listQuery(
    ['timestamp_start', 'timestamp_end', 'description', 'user', 'client', 'project', 'type', 'total', 'id'],
    activityFilters,
  ),
  exports: ['xlsx', 'csv'],
});

export const activities = {
  ...usual,
  list: endpoint({
    ...usual.list,
    response: v.object({ ...page(activity).entries, totals: added(BASELINE, v.object(times)) }),
  }),
  create: endpoint({
    ...usual.create,
    access: ['activities.store', 'activities.timer'],
    body: v.pipe(activityBody, acrossFields(workFaults)),
  }),
  update: endpoint({ ...usual.update, access: ['activities.update', 'activities.timer'] }),
  timer: endpoint({
    method: 'GET',
    path: 'me/timer',
    summary:
      "Read the caller's running activity, and the finished ones that touch the period (30 days by default)",
    access: 'activities.timer',
    query: form({ start_date: optional(periodBound()), end_date: optional(periodBound()) }),
    response: v.object({
      current: v.nullable(activity),
      data: v.array(activity),
      quota: added('contract-cycles', v.nullable(runningQuota)),
      budget: added('project-budgets', v.nullable(runningBudget)),
      /** Whatever the period. */
      unclassified: added(UNCLASSIFIED_HOURS, v.nullable(unclassifiedHours)),
    }),
  }),
  giveWay: endpoint({
    method: 'POST',
    path: 'activities/give-way',
    summary:
      "Cut out of these activities the part of a period that the person's other activities cover. One that is cut in the middle becomes two",
    access: 'activities.update',
    addition: 'giving-way',
    body: form({
      ids: v.pipe(
        v.array(id(), 'Lista inválida'),
        v.minLength(1, 'Informe as atividades'),
        v.maxLength(50, 'Informe até 50 atividades'),
      ),
      ...v.pick(activityForm, ['timestamp_start', 'timestamp_end']).entries,
    }),
    response: done,
  }),
  attach: endpoint({
    method: 'POST',
    path: 'activities/:id/attachments',
    summary: 'Attach files to an activity',
    access: 'activities.update',
    addition: 'activity-attachments',
    upload: true,
    response: activity,
    status: 201,
  }),
  detach: endpoint({
    method: 'DELETE',
    path: 'activities/:id/attachments/:fileId',
    summary: "Remove one of an activity's attachments",
    access: 'activities.update',
    addition: 'activity-attachments',
    response: done,
  }),
};

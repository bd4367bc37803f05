import * as v from 'valibot';
import { MONTH_FIGURES, type MonthFigure } from '../../domain/month-figures';
import { unclassifiedHours } from './activities';
import { UNCLASSIFIED_HOURS } from './activity-types';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { flag, form, id, idList, month, optionalId, text } from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { done, nullableText, reference } from '../core/replies';

/** The `code` of the 409 that refuses a change in a closed month. */
export const MONTH_CLOSED = 'MONTH_CLOSED';

/** How the refusal begins that `include_earlier` overcomes. */
export const EARLIER_MONTH_OPEN = 'Feche antes o mês';

export const CLOSING_STATES = {
  open: 'Aberto',
  submitted: 'Enviado',
  returned: 'Devolvido',
  closed: 'Fechado',
  reopened: 'Reaberto',
} as const;
export type ClosingState = keyof typeof CLOSING_STATES;

const state = v.picklist(['open', 'submitted', 'returned', 'closed', 'reopened'], 'Situação inválida');

const closingEvent = v.object({
  id: v.number(),
  state,
  reason: nullableText,
  author: v.nullable(reference),
  created_at: v.string(),
});
export type ClosingEvent = v.InferOutput<typeof closingEvent>;

const figure = v.picklist(Object.keys(MONTH_FIGURES) as MonthFigure[]);
const daysWithSeconds = v.array(v.object({ day: v.string(), seconds: v.number() }));

/** One user's month. Durations are in seconds. */
const monthClosing = v.object({
  user_id: v.number(),
  user: reference,
  month: v.string(),
  state,
  last_event: v.nullable(closingEvent),
  changed_since_submitted: v.boolean(),
  time_total: v.number(),
  expected: v.number(),
  time_over: v.number(),
  time_extra: v.number(),
  missing_days: v.array(v.string()),
  overlap_days: v.array(v.string()),
  changed_figures: added('shifts', v.array(v.object({ figure, submitted: v.number(), now: v.number() }))),
  /** The days with over 10 hours of work. */
  long_days: added('shifts', daysWithSeconds),
  /** The days that began under 11 hours after an earlier day's work ended, with that rest. */
  short_rests: added('shifts', daysWithSeconds),
  /** With any, it can be neither submitted nor closed. */
  unclassified: added(UNCLASSIFIED_HOURS, v.nullable(unclassifiedHours)),
  /** Why it cannot close now, in Portuguese. */
  obstacle: nullableText,
  /** Only the latest closed month can be. */
  can_reopen: v.boolean(),
});
export type MonthClosing = v.InferOutput<typeof monthClosing>;

export const closingReasonForm = form({
  month: month(),
  user_id: id('Usuário é requerido'),
  reason: text('Motivo é requerido', 1024),
});

const common = { addition: 'month-closing' } as const;
const readers = ['activities.index', 'activities.closing'] as const;

export const monthClosings = {
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'month-closings',
    summary: "List each user's month with what is amiss in it; without activities.all, the caller's alone",
    access: readers,
    query: listQuery(['user'], {
      month: month(),
      user_id: optionalId(),
      team_id: optionalId(),
      state: v.optional(state),
    }),
    response: page(monthClosing),
  }),
  events: endpoint({
    ...common,
    method: 'GET',
    path: 'month-closings/events',
    summary: "List who submitted, returned, closed and reopened a user's month, and why, newest first",
    access: readers,
    query: form({ ...pagingFields, month: month(), user_id: id('Usuário é requerido') }),
    response: page(closingEvent),
  }),
  returned: endpoint({
    method: 'GET',
    path: 'month-closings/returned',
    summary: "List the caller's months that were returned, and not submitted or closed since",
    access: ['activities.store', 'activities.timer'],
    addition: 'returned-months',
    response: v.object({ data: v.array(v.object({ ...closingEvent.entries, month: v.string() })) }),
  }),
  submit: endpoint({
    ...common,
    method: 'POST',
    path: 'month-closings/submit',
    summary: "Submit the caller's month for approval",
    access: ['activities.store', 'activities.timer'],
    body: form({ month: month() }),
    response: done,
  }),
  sendBack: endpoint({
    ...common,
    method: 'POST',
    path: 'month-closings/return',
    summary: 'Return a month to its user, with a reason',
    access: 'activities.closing',
    body: closingReasonForm,
    response: done,
  }),
  close: endpoint({
    ...common,
    method: 'POST',
    path: 'month-closings/close',
    summary:
      'Approve and close a month for the users named, a team or everyone. It answers 409 when it can close none',
    access: 'activities.closing',
    body: form({
      month: month(),
      user_ids: v.optional(idList()),
      team_id: optionalId(),
      /** Also closes the earlier months that are still open, as after an import. */
      include_earlier: v.optional(flag()),
    }),
    response: v.object({
      closed: v.array(reference),
      refused: v.array(v.object({ user: reference, message: v.string() })),
    }),
  }),
  reopen: endpoint({
    ...common,
    method: 'POST',
    path: 'month-closings/reopen',
    summary: "Reopen a user's latest closed month, with a reason",
    access: 'activities.closing',
    body: closingReasonForm,
    response: done,
  }),
};

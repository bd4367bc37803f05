// After issuing: who is late, reminders, and the accountant's spreadsheet.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { day, flag, form, integer, optionalId } from '../core/fields';
import { bit, exportedFile, nullableText, reference } from '../core/replies';

/** `most` is the last day overdue that the band holds. */
export const AGE_BANDS = {
  not_due: { name: 'A vencer', most: 0 },
  days_30: { name: '1 a 30 dias', most: 30 },
  days_60: { name: '31 a 60 dias', most: 60 },
  days_90: { name: '61 a 90 dias', most: 90 },
  older: { name: 'Mais de 90 dias', most: Infinity },
} as const;
export type AgeBand = keyof typeof AGE_BANDS;

/** The cents still to be paid. `overdue` is every band but `not_due`. */
const byAge = v.object({
  not_due: v.number(),
  days_30: v.number(),
  days_60: v.number(),
  days_90: v.number(),
  older: v.number(),
  overdue: v.number(),
});
export type ByAge = v.InferOutput<typeof byAge>;

const overdueInvoice = v.object({
  id: v.number(),
  number: v.number(),
  client: reference,
  due_date: v.string(),
  days_overdue: v.number(),
  band: v.picklist(Object.keys(AGE_BANDS) as AgeBand[]),
  /** In cents. */
  outstanding: v.number(),
  /** When its last reminder was sent. */
  reminded_at: nullableText,
});
export type OverdueInvoice = v.InferOutput<typeof overdueInvoice>;

const MOST_STEPS = 6;

export const reminderForm = form({
  active: flag(),
  /** The days overdue on which a reminder goes. */
  steps: v.pipe(
    v.array(integer('Use de 1 a 365 dias de atraso', 1, 365), 'Informe os dias de atraso'),
    v.nonEmpty('Informe ao menos um dia de atraso'),
    v.maxLength(MOST_STEPS, `Use no máximo ${MOST_STEPS} lembretes`),
    v.transform((steps) => [...new Set(steps)].toSorted((a, b) => a - b)),
  ),
});

const reminderSettings = v.object({ active: bit, steps: v.array(v.number()), mail_configured: v.boolean() });
export type ReminderSettings = v.InferOutput<typeof reminderSettings>;

const common = { method: 'GET', access: 'billing.show', addition: 'billing' } as const;

export const collecting = {
  aging: endpoint({
    ...common,
    path: 'billing/aging',
    summary: 'Add up the unpaid invoices by client and age, and list the overdue ones, the oldest first',
    query: form({ client_id: optionalId() }),
    response: v.object({
      totals: byAge,
      clients: v.array(v.object({ client: reference, ...byAge.entries })),
      invoices: v.array(overdueInvoice),
    }),
  }),
  reminders: endpoint({
    ...common,
    path: 'billing/reminders',
    summary: 'Read when overdue invoices are reminded of',
    response: reminderSettings,
  }),
  saveReminders: endpoint({
    ...common,
    method: 'PUT',
    path: 'billing/reminders',
    summary: 'Switch reminders on or off, and set their steps',
    access: 'billing.setup',
    body: reminderForm,
    response: reminderSettings,
  }),
  accountant: endpoint({
    ...common,
    path: 'billing/accountant',
    summary: 'Export the invoices issued, or those paid, in a period, with a column for each tax',
    query: form({
      start_date: day('Início é requerido'),
      end_date: day('Fim é requerido'),
      by: v.optional(v.picklist(['issue', 'payment'], 'Use issue ou payment'), 'issue'),
      format: v.optional(v.picklist(['xlsx', 'csv'], 'Use xlsx ou csv'), 'xlsx'),
    }),
    response: exportedFile,
  }),
};

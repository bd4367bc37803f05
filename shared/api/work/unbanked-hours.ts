import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { flag, form, id, month, text } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { done, reference } from '../core/replies';

const unbankedMonth = v.object({
  user_id: v.number(),
  user: reference,
  month: v.string(),
  seconds: v.number(),
});
export type UnbankedMonth = v.InferOutput<typeof unbankedMonth>;

export const settlementForm = form({
  user_id: id('Usuário é requerido'),
  month: month(),
  /** 1 adds the hours to the balance; 0 records that they were paid or taken some other way. */
  credit: flag('Escolha o que fazer com estas horas'),
  reason: text('Motivo é requerido', 1000),
});

const common = {
  path: 'activities/bank/unbanked',
  access: 'activities.closing',
  addition: 'unbanked-hours',
} as const;

export const unbankedHours = {
  list: endpoint({
    ...common,
    method: 'GET',
    summary: 'List the BH of months closed in 0.1.0 that reached no balance and is not yet settled',
    query: form(pagingFields),
    response: page(unbankedMonth),
  }),
  settle: endpoint({
    ...common,
    method: 'POST',
    summary: "Settle one month's BH that reached no balance",
    body: settlementForm,
    response: done,
  }),
};

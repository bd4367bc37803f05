import * as v from 'valibot';
import { DAY } from '../../domain/time';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, form, id, integer, optional, optionalId, optionalText, periodBound } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableNumber, nullableText, reference, stamps } from '../core/replies';

export const absenceKind = v.picklist(
  ['vacation', 'sick_leave', 'other', 'compensation'],
  'Tipo é requerido',
);

const absence = v.object({
  id: v.number(),
  user_id: v.number(),
  user: reference,
  kind: absenceKind,
  starts_on: v.string(),
  ends_on: v.string(),
  /** Per day; null for whole days. */
  seconds: nullableNumber,
  notes: nullableText,
  /** Whether it touches a closed month. */
  locked: v.boolean(),
  ...stamps,
});
export type Absence = v.InferOutput<typeof absence>;

export const absenceForm = form({
  user_id: id('Usuário é requerido'),
  kind: absenceKind,
  starts_on: day('Data de Início é requerido'),
  ends_on: day('Data de Fim é requerido'),
  seconds: optional(integer('Informe de 1 minuto a 24 horas', 60, DAY)),
  notes: optionalText(1024),
});

const usual = crud({
  path: 'absences',
  noun: 'absences',
  access: { all: 'activities.closing' },
  addition: 'work-calendar',
  record: absence,
  form: absenceForm,
  query: listQuery(['starts_on', 'user', 'kind', 'id'], {
    user_id: optionalId(),
    kind: optional(absenceKind),
    start_date: optional(periodBound()),
    end_date: optional(periodBound()),
  }),
});

const readers = ['activities.index', 'activities.closing'] as const;

/** Without `activities.all`, one reads only one's own. */
export const absences = {
  ...usual,
  list: endpoint({ ...usual.list, access: readers }),
  show: endpoint({ ...usual.show, access: readers }),
};

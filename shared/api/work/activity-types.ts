import * as v from 'valibot';
import { crud } from '../core/crud';
import { flag, form, id, optionalId, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, lookup, nullableNumber, reference, stamps } from '../core/replies';

/** The built-in type of all hours logged on tickets. */
export const TICKET_TYPE_ID = 10;

/** The type of hours that have no project or ticket yet, and of no others. It is in no list of types. */
export const UNCLASSIFIED_TYPE = { id: 0, name: 'A classificar' } as const;

/** The capability of a server that takes such hours. */
export const UNCLASSIFIED_HOURS = 'unclassified-hours';

/** `status_id` is the project status in which the type is offered. */
const activityTypeOption = v.object({ ...reference.entries, status_id: nullableNumber, active: bit });
export type ActivityTypeOption = v.InferOutput<typeof activityTypeOption>;

export const activityType = v.object({
  ...activityTypeOption.entries,
  status: v.nullable(lookup),
  ...stamps,
});
export type ActivityType = v.InferOutput<typeof activityType>;

export const activityTypeForm = form({
  name: text('Nome é requerido'),
  status_id: id('Estado é requerido'),
  active: v.optional(flag()),
});

export const activityTypes = crud({
  path: 'activities/type',
  noun: 'activity types',
  access: 'activity.types',
  record: activityType,
  form: activityTypeForm,
  query: listQuery(['name', 'status', 'active', 'id'], {
    status_id: optionalId(),
    active: v.optional(flag()),
  }),
  picker: activityTypeOption,
});

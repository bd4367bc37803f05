import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { dateTime, flag, form, id, integer, optionalId } from '../core/fields';
import { LIMITS } from '../core/limits';
import { activityForm } from './activities';

export const TOO_MANY_EDITS = `Altere no máximo ${LIMITS.steps} atividades de cada vez`;

const uuid = v.pipe(v.string('UUID inválido'), v.uuid('UUID inválido'), v.toLowerCase());

/** Times are stored exactly as they are sent. */
const fields = form({
  description: v.optional(activityForm.entries.description),
  project_id: optionalId(),
  ticket_id: optionalId(),
  type_id: v.optional(integer('Tipo é requerido')),
  billable: v.optional(flag()),
  placed: v.optional(flag()),
  timestamp_start: v.optional(activityForm.entries.timestamp_start),
  timestamp_end: v.optional(activityForm.entries.timestamp_end),
});
export type EditedFields = v.InferOutput<typeof fields>;

/** An activity's id, or the UUID with which it was created. */
const existing = { activity: v.union([id(), uuid], 'Informe o id ou o UUID da atividade') };

const edit = v.variant(
  'action',
  [
    /** `expected` has the values that the caller saw. One that someone has changed since refuses the edit. */
    form({ action: v.literal('change'), ...existing, set: fields, expected: v.optional(fields, {}) }),
    /** The new part takes `uuid`. It is the later one by default, and always the earlier one of a running activity. */
    form({
      action: v.literal('split'),
      ...existing,
      at: dateTime(),
      uuid,
      new_part: v.optional(v.picklist(['earlier', 'later'], 'Use earlier ou later')),
    }),
    /** A finished activity of the caller's. */
    form({
      action: v.literal('add'),
      uuid,
      set: form({
        ...fields.entries,
        ...v.pick(activityForm, ['description', 'timestamp_start', 'timestamp_end']).entries,
      }),
    }),
    form({ action: v.literal('remove'), ...existing }),
    /** Brings back what `remove` took, without its attachments. */
    form({ action: v.literal('restore'), ...existing }),
  ],
  'Ação inválida: use change, split, add, remove ou restore',
);
export type ActivityEdit = v.InferOutput<typeof edit>;

export const activityEdits = {
  apply: endpoint({
    method: 'POST',
    path: 'activities/edits',
    summary:
      'Change, split, add, remove and restore activities, in order and in one transaction. An edit that is already stored changes nothing',
    access: ['activities.update', 'activities.timer'],
    addition: 'activity-edits',
    body: form({
      edits: v.pipe(
        v.array(edit, 'Lista inválida'),
        v.minLength(1, 'Informe as alterações'),
        v.maxLength(LIMITS.steps, TOO_MANY_EDITS),
      ),
      /** Frozen hours are left alone and listed in the reply. Without it, they refuse every edit. */
      skip_frozen: v.optional(flag()),
    }),
    response: v.object({ skipped: v.array(v.object({ index: v.number(), reason: v.string() })) }),
  }),
};

import * as v from 'valibot';
import { endpoint, METHODS } from '../core/endpoint';
import { form, id, integer, text } from '../core/fields';
import { LIMITS } from '../core/limits';

const step = form({
  method: v.picklist(METHODS, 'Método inválido'),
  /** As the reference gives it, such as `clients/:id`. */
  path: text('Caminho é requerido'),
  params: v.optional(v.record(v.string(), id()), {}),
  body: v.optional(v.record(v.string(), v.unknown()), {}),
  /** Parameters and fields that take the id which an earlier step answered, each with that step's position. */
  links: v.optional(v.record(v.string(), integer('Passo inválido')), {}),
});
export type Step = v.InferOutput<typeof step>;

const steps = v.pipe(
  v.custom<v.InferInput<typeof step>[]>(
    (list) => Array.isArray(list) && list.length <= LIMITS.steps,
    `Grave no máximo ${LIMITS.steps} alterações de cada vez`,
  ),
  v.array(step),
);

const anyUser = { access: 'signed-in', openToClients: true, addition: 'writes' } as const;

export const writes = {
  together: endpoint({
    ...anyUser,
    method: 'POST',
    path: 'writes',
    summary: 'Make several writes in one transaction, each with its own access rule',
    body: form({ steps }),
    response: v.object({ replies: v.array(v.unknown()) }),
  }),
  outcome: endpoint({
    ...anyUser,
    method: 'POST',
    path: 'writes/outcome',
    summary: 'Learn whether your write with this Idempotency-Key was stored. If it was not, it never will be',
    openBeforeEnrolment: true,
    body: form({ key: text('Chave é requerida') }),
    response: v.object({ stored: v.boolean(), reply: v.unknown() }),
  }),
};

import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { done, nullableText } from '../core/replies';

/** A session opened by release 0.1.0 has no device, address or beginning. */
const openSession = v.object({
  key: v.string(),
  is_current: v.boolean(),
  device: nullableText,
  address: nullableText,
  created_at: nullableText,
  /** Up to an hour behind. */
  used_at: v.string(),
});
export type OpenSession = v.InferOutput<typeof openSession>;

const own = { access: 'signed-in', openToClients: true, addition: 'open-sessions' } as const;

export const openSessions = {
  list: endpoint({
    ...own,
    method: 'GET',
    path: 'me/sessions',
    summary: "List the signed-in user's open sessions",
    query: form(pagingFields),
    response: page(openSession),
  }),
  end: endpoint({
    ...own,
    method: 'DELETE',
    path: 'me/sessions/:key',
    summary: "End one of the signed-in user's sessions",
    response: done,
  }),
  endOthers: endpoint({
    ...own,
    method: 'DELETE',
    path: 'me/sessions',
    summary: "End all of the signed-in user's sessions but this one",
    response: done,
  }),
};

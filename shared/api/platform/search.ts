import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, text } from '../core/fields';
import { nullableText } from '../core/replies';

export const MAX_SEARCH_LENGTH = 200;

const foundRecord = v.object({
  /** The resource, as its permissions name it: `clients`, `product.module`. */
  kind: v.string(),
  id: v.number(),
  title: v.string(),
  /** What tells it from another of the same title. */
  detail: nullableText,
});
export type FoundRecord = v.InferOutput<typeof foundRecord>;

export const search = {
  records: endpoint({
    method: 'GET',
    path: 'search',
    summary: 'Find a few records of each kind that the caller may list and open',
    access: 'signed-in',
    openToClients: true,
    addition: 'search',
    query: form({ search: text('Digite o que procura', MAX_SEARCH_LENGTH) }),
    response: v.object({ data: v.array(foundRecord) }),
  }),
};

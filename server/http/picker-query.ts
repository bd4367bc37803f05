import type { Endpoint } from '@shared/api/core/endpoint';
import type { Sort } from '@shared/api/core/lists';
import { forbidden } from '../core/refusals';

/** These choose rows by no field. */
const NEUTRAL = ['page', 'perPage', 'search', 'sort', 'all'];

/** `client` and `client_id` are one fact. */
const factOf = (name: string): string => name.replace(/_id$/, '');

/**
 * The query of someone who gets only a list's picker. Filtering, sorting or searching by a field that the
 * picker leaves out would tell its value, so the first two are refused, and `refine` narrows the search.
 */
export function pickerQuery({ picker }: Endpoint, query: unknown): object {
  const shown = Object.keys(picker?.entries ?? {}).map(factOf);
  const asked = query as { sort?: Sort<string> };
  const filters = Object.entries<unknown>(asked)
    .filter(([name, value]) => value !== undefined && value !== null && !NEUTRAL.includes(name))
    .map(([name]) => name);
  if (![...filters, asked.sort?.key ?? 'id'].every((name) => shown.includes(factOf(name)))) throw forbidden();
  return { ...asked, isPicker: true };
}

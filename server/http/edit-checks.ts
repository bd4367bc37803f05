// Any PUT may carry `expected`: fields as the GET of the same path gave them. It is refused once one has changed.
import * as v from 'valibot';
import { accessLevel } from '@shared/api/core/access';
import type { Endpoint } from '@shared/api/core/endpoint';
import { ERRORS } from '@shared/api/core/errors';
import { buildRequest } from '@shared/api/core/request';
import { EDITED_MEANWHILE, expectedValues, isSameValue } from '@shared/api/core/saving';
import { conflict, forbidden, invalid, parseOrRefuse } from '../core/refusals';
import type { Context } from './route';

export type Expected = Record<string, unknown> | undefined;

const checkedBody = v.object({ expected: expectedValues });

export const readExpected = ({ method }: Endpoint, sentBody: unknown): Expected =>
  method === 'PUT' && sentBody ? parseOrRefuse(checkedBody, sentBody).expected : undefined;

export async function assertUnchanged(
  context: Context<Endpoint>,
  { path }: Endpoint,
  expected: Expected,
): Promise<void> {
  if (!expected) return;
  const { db, now, actor, params, routes } = context;
  const show = routes.find(({ endpoint }) => endpoint.method === 'GET' && endpoint.path === path);
  if (!show || show.prepare) throw invalid('expected', 'Esta alteração não aceita conferência de valores');
  if (accessLevel(actor, show.endpoint) !== 'full') throw forbidden();

  // Two checked edits of one record take turns, so that the second reads what the first stored.
  await db
    .insertInto('edit_locks')
    .values({ path: buildRequest(show.endpoint, { params } as never).path, created_at: now })
    .onConflict((taken) => taken.column('path').doUpdateSet({ created_at: now }))
    .execute();
  const query = show.endpoint.query && parseOrRefuse(show.endpoint.query, {});
  const stored = await show.handle({ ...context, query, body: undefined } as Context<Endpoint>, undefined);
  const holds = ([field, value]: [string, unknown]): boolean =>
    isSameValue(Reflect.get(stored as object, field), value);
  if (!Object.entries(expected).every(holds)) throw conflict(ERRORS.CONFLICT, EDITED_MEANWHILE);
}

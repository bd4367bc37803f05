// A PUT or PATCH may carry `expected`: fields as the record's GET gave them. It is refused once one has changed.
import * as v from 'valibot';
import { accessLevel } from '@shared/api/core/access';
import type { Endpoint } from '@shared/api/core/endpoint';
import { ERRORS } from '@shared/api/core/errors';
import { buildRequest } from '@shared/api/core/request';
import { EDITED_MEANWHILE, expectedValues, isSameValue } from '@shared/api/core/saving';
import { recordSource } from '@shared/api/platform/edited-records';
import { conflict, forbidden, invalid, parseOrRefuse } from '../core/refusals';
import type { Context } from './route';

export type Expected = Record<string, unknown> | undefined;

const checkedBody = v.object({ expected: expectedValues });

export const readExpected = ({ method }: Endpoint, sentBody: unknown): Expected =>
  (method === 'PUT' || method === 'PATCH') && sentBody
    ? parseOrRefuse(checkedBody, sentBody).expected
    : undefined;

export async function assertUnchanged(
  context: Context<Endpoint>,
  edit: Endpoint,
  expected: Expected,
): Promise<void> {
  if (!expected) return;
  const { db, now, actor, params, routes } = context;
  const { path, recordIn } = recordSource(edit);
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
  const reply = await show.handle({ ...context, query, body: undefined } as Context<Endpoint>, undefined);
  const stored = recordIn ? recordIn(reply as never, params) : reply;
  const holds = ([field, value]: [string, unknown]): boolean =>
    isSameValue(Reflect.get(stored ?? {}, field), value);
  if (!Object.entries(expected).every(holds)) throw conflict(ERRORS.CONFLICT, EDITED_MEANWHILE);
}

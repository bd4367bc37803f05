import type { BodyInput, Endpoint, Reply } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import type { Page } from '@shared/api/core/lists';
import { randomUuid } from '@shared/client/uuid';
import { adapter } from './app-state';
import { CallError } from './ask';
import { looseCall } from './call';

export interface Savable {
  list: Endpoint;
  create?: Endpoint;
  update?: Endpoint;
}

interface Target {
  /** The record to change. Without it, one is created. */
  id?: number | null;
  /** The path's other parameters, for a resource nested in another. */
  params?: object;
  /** Tells apart several creates on one endpoint, such as the items of a quote. */
  step?: string | number;
}

type Saved<Api extends Savable> = Api extends { create: infer E extends Endpoint } ? E : Endpoint;

export type Save = <Api extends Savable>(
  api: Api,
  body: Partial<BodyInput<Saved<Api>>>,
  target?: Target,
) => Promise<Reply<Saved<Api>>>;

type Row = { id: number } & Record<string, unknown>;

interface Attempt {
  idempotencyKey: string;
  body: object;
  /** The newest id before the first try, where the server cannot recognise a repeat. */
  newestId?: number;
  created?: Row;
}

export const mayHaveSucceeded = (error: unknown): boolean =>
  error instanceof CallError && (error.failure.status === 0 || error.failure.status >= 500);

const holds = (row: Row, body: object): boolean =>
  Object.entries(body).every(
    ([field, sent]) => !(field in row) || !sent || typeof sent === 'object' || row[field] === sent,
  );

async function newestRows(api: Savable, params: object | undefined): Promise<Row[]> {
  // The rows of one record come in their own order, so all of them are read.
  const query = { sort: 'id:desc', all: 1, ...(params && { perPage: LIMITS.perPage }) };
  try {
    return ((await looseCall(api.list, { params, query })) as Page<Row>).data;
  } catch (error) {
    // Someone who may create but not list can still save.
    if (mayHaveSucceeded(error)) throw error;
    return [];
  }
}

/**
 * The writes of one form. Run again after a failure, it resumes: what was created is changed rather than
 * created twice, and a create whose answer was lost is settled first.
 */
export function createSaver(): Save {
  const attempts = new Map<string, Attempt>();

  async function settle(api: Savable, attempt: Attempt, params: object | undefined): Promise<Row> {
    const found = await adapter().findCreated(
      attempt,
      () => newestRows(api, params),
      (row) => holds(row, attempt.body),
    );
    if (found) return found;
    const { body, idempotencyKey } = attempt;
    return (await looseCall(api.create!, { params, body, idempotencyKey })) as Row;
  }

  return async (api: Savable, body: object, { id, params, step = '' }: Target = {}): Promise<never> => {
    const update = (target: number): Promise<unknown> =>
      looseCall(api.update!, { params: { ...params, id: target }, body });
    if (id) return (await update(id)) as never;

    const name = `${api.list.path} ${step}`;
    const attempt = attempts.get(name) ?? { idempotencyKey: randomUuid(), body };
    attempts.set(name, attempt);
    try {
      attempt.created ??= await settle(api, attempt, params);
    } catch (error) {
      if (!mayHaveSucceeded(error)) attempts.delete(name);
      throw error;
    }
    if (api.update && JSON.stringify(body) !== JSON.stringify(attempt.body)) {
      attempt.created = (await update(attempt.created.id)) as Row;
      attempt.body = body;
    }
    return attempt.created as never;
  };
}

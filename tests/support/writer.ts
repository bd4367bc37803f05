import type { Endpoint } from '@shared/api/core/endpoint';
import { installation } from '@shared/api/people/installation';
import { Adapter } from '@shared/client/adapter';
import { CallError } from '@shared/client/call-error';
import { refusal } from '@shared/client/replies';
import type { Questions } from '@shared/client/writing/ports';
import { createWriter } from '@shared/client/writing/writer';
import type { ApiClient } from './api-client';

export type Loss = 'request' | 'answer';

const noAnswer = () => new CallError({ status: 0, code: 'UNREACHABLE', message: 'Sem conexão', fields: [] });
const unasked = () => Promise.reject(new Error('Nobody should be asked this.'));

/** What the app knows of this server. `without` takes capabilities away, as an older release lacks them. */
export async function adapterOf(api: ApiClient, without: string[] = []) {
  const { status, body } = await api.send(installation.capabilities);
  const features = body.features?.filter((name) => !without.includes(name));
  return new Adapter({ capabilities: status === 200 ? { ...body, features } : null });
}

/** The app's writer, over a network that can lose the next write or let something happen just before it. */
export function writerFor(api: ApiClient, adapter: Adapter, questions: Partial<Questions> = {}) {
  const next: { loss?: Loss; before?: () => Promise<unknown> } = {};
  const lost: (() => ReturnType<ApiClient['raw']>)[] = [];

  async function send(endpoint: Endpoint, input: object) {
    const deliver = () => api.raw(adapter.request(endpoint, input));
    const isStoring = endpoint.method !== 'GET' && endpoint.path !== 'writes/outcome';
    const { loss, before } = isStoring ? next : {};
    if (isStoring) Object.assign(next, { loss: undefined, before: undefined });
    await before?.();
    if (loss === 'request') {
      lost.push(deliver);
      throw noAnswer();
    }
    const { status, body } = await deliver();
    if (loss === 'answer') throw noAnswer();
    if (status >= 400) throw new CallError(refusal(status, body).failure);
    return body;
  }

  const writer = createWriter({
    adapter: () => adapter,
    send,
    questions: { chooseValues: unasked, keepStored: unasked, riskRepeat: unasked, ...questions },
  });
  /** The requests that were lost reach the server after all. */
  const arriveLate = () => Promise.all(lost.splice(0).map((deliver) => deliver()));
  return { ...writer, next, arriveLate };
}

import type { Endpoint } from '@shared/api/core/endpoint';
import type { LooseInput, WireRequest } from '@shared/api/core/request';
import { asPage } from '@shared/client/replies';
import { adapter } from './app-state';
import { ask } from './ask';

export const toRequest = (endpoint: Endpoint, input: LooseInput): WireRequest =>
  adapter().request(endpoint, input);

export const send = async (endpoint: Endpoint, request: WireRequest): Promise<unknown> =>
  asPage(endpoint, await ask('api:request', request));

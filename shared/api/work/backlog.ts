import * as v from 'valibot';
import { endpoint } from '../core/endpoint';

export const backlog = {
  show: endpoint({
    method: 'GET',
    path: 'pending-work',
    summary: 'Learn whether hours are being recomputed or months closed, and how far that is',
    access: 'signed-in',
    openToClients: true,
    addition: 'pending-work',
    response: v.object({
      /** Null when every figure is up to date. */
      pending: v.nullable(v.object({ kind: v.picklist(['recomputing', 'closing']), percent: v.number() })),
    }),
  }),
};

import * as v from 'valibot';
import { endpoint } from '../core/endpoint';

/** Today's cycle of a contract, in seconds of charged time. */
const ownQuota = v.object({
  id: v.number(),
  type: v.string(),
  product: v.nullable(v.string()),
  from: v.string(),
  to: v.string(),
  quota: v.number(),
  spent: v.number(),
});
export type OwnQuota = v.InferOutput<typeof ownQuota>;

export const ownQuotas = {
  list: endpoint({
    method: 'GET',
    path: 'own-quotas',
    summary:
      "List the quota and use of the contracts of the caller's client. Empty unless it has `shows_quota`",
    access: 'tickets.index',
    openToClients: true,
    addition: 'own-quotas',
    response: v.object({ data: v.array(ownQuota) }),
  }),
};

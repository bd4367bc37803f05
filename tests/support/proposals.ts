import { proposals } from '@shared/api/sales/proposals';
import type { ApiClient } from './api-client';

export const MONTHLY = {
  kind: 'monthly',
  description: 'Suporte',
  quantity: 12,
  unit_price: 300_000,
  included_hours: 20,
  overage_rate: 18_000,
} as const;
export const HOURS = {
  kind: 'hours',
  description: 'Implantação',
  quantity: 40.5,
  unit_price: 20_001,
} as const;
const PRODUCT = {
  kind: 'product',
  description: '<b>Leitor</b> {{ empresa }}',
  quantity: 2,
  unit_price: 50_000,
} as const;

/** R$ 45.100,41, unless `fields` has other lines. */
export async function propose(api: ApiClient, opportunityId: number, fields = {}) {
  const body = {
    name: 'Serviços',
    date: '2026-12-01',
    amount: 0,
    lines: [MONTHLY, HOURS, PRODUCT],
    ...fields,
  };
  const proposal = await api.call(proposals.create, { params: { opportunityId }, body });
  return { proposal, params: { opportunityId, id: proposal.id } };
}

import { handover } from '@shared/api/billing/handover';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { readOpportunity } from '../../sales/opportunities/queries';
import { handOver } from './changes';

export const routes = [
  route(handover, async (context) => {
    const { params, body } = context;
    if (!can(context, 'opportunities.update')) throw forbidden();
    if (body.sell_products && !can(context, 'sale.store')) throw forbidden();
    if (body.cancel_sale && !can(context, 'sale.update')) throw forbidden();
    await handOver(context, params.id, body);
    return readOpportunity(context, params.id);
  }),
];

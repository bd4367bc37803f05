import { contractPrices, hourlyRates } from '@shared/api/billing/prices';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { createPrices, deletePrices, listPrices, readPrices, updatePrices } from './contract-prices';
import { createRate, deleteRate, listRates, readRate, updateRate } from './rates';
import { listReadjustments, readjust } from './readjustments';

export const routes = [
  route(contractPrices.list, async (context) => ({ data: await listPrices(context, context.params.id) })),

  route(contractPrices.create, async (context) => {
    const { id } = context.params;
    return readPrices(context, id, await createPrices(context, id, context.body));
  }),

  route(contractPrices.update, async (context) => {
    const { id, priceId } = context.params;
    await updatePrices(context, id, priceId, context.body);
    return readPrices(context, id, priceId);
  }),

  route(contractPrices.remove, async (context) => {
    await deletePrices(context, context.params.id, context.params.priceId);
    return REMOVED;
  }),

  route(contractPrices.readjust, async (context) => {
    const { id } = context.params;
    return readPrices(context, id, await readjust(context, id, context.body));
  }),

  route(contractPrices.readjustments, async (context) => ({ data: await listReadjustments(context) })),

  route(hourlyRates.list, (context) => listRates(context, context.query)),

  route(hourlyRates.show, (context) => readRate(context, context.params.id)),

  route(hourlyRates.create, async (context) => readRate(context, await createRate(context, context.body))),

  route(hourlyRates.update, async (context) => {
    await updateRate(context, context.params.id, context.body);
    return readRate(context, context.params.id);
  }),

  route(hourlyRates.remove, async (context) => {
    await deleteRate(context, context.params.id);
    return REMOVED;
  }),
];

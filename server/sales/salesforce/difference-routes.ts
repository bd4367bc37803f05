import { sales } from '@shared/api/sales/sales';
import { route } from '../../http/route';
import { readSale } from '../sales/queries';
import { settleDifference } from './settle';

export const routes = [
  route(sales.settle, async (context) => {
    await settleDifference(context, context.params.id, context.body);
    return readSale(context, context.params.id);
  }),
];

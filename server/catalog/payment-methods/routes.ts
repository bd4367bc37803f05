import { paymentMethods } from '@shared/api/catalog/payment-methods';
import { recordRoutes } from '../../http/record-routes';
import { listPaymentMethods, readPaymentMethod } from './queries';

export const routes = recordRoutes(paymentMethods, 'payment_methods', {
  list: listPaymentMethods,
  read: readPaymentMethod,
});

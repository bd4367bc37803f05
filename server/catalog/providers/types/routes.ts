import { providerTypes } from '@shared/api/catalog/provider-types';
import { recordRoutes } from '../../../http/record-routes';
import { route } from '../../../http/route';
import { listProviderTypes, readProviderType } from './queries';

export const routes = [
  ...recordRoutes(providerTypes, 'provider_types', { list: listProviderTypes, read: readProviderType }),
  route(providerTypes.listAlias, (context) => listProviderTypes(context, context.query)),
];

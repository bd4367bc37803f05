import { products } from '@shared/api/catalog/products';
import { recordRoutes } from '../../http/record-routes';
import { listProducts, readProduct } from './queries';

export const routes = recordRoutes(products, 'products', { list: listProducts, read: readProduct });

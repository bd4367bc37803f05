import { ownQuotas } from '@shared/api/support/own-quotas';
import { route } from '../../http/route';
import { listOwnQuotas } from './queries';

export const routes = [route(ownQuotas.list, async (context) => ({ data: await listOwnQuotas(context) }))];

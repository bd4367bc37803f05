import { nextSteps } from '@shared/api/sales/prospects';
import { route } from '../../http/route';
import { listNextSteps } from './queries';

export const routes = [route(nextSteps, (context) => listNextSteps(context, context.query))];

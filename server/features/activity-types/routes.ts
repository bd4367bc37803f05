import { activityTypes } from '@shared/api/activity-types';
import { recordRoutes } from '../../http/record-routes';
import { listActivityTypes, readActivityType } from './queries';

export const routes = recordRoutes(activityTypes, 'activity_types', {
  list: listActivityTypes,
  read: readActivityType,
});

import { activityTypes, TICKET_TYPE_ID, UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { conflict, refusal } from '../../../core/refusals';
import { recordRoutes } from '../../../http/record-routes';
import { listActivityTypes, readActivityType } from './queries';

export const routes = recordRoutes(activityTypes, 'activity_types', {
  list: listActivityTypes,
  read: readActivityType,
  removalRuns: 'apart',
  assertRemovable(id) {
    if (id === UNCLASSIFIED_TYPE.id) throw refusal(404, 'NOT_FOUND');
    if (id === TICKET_TYPE_ID)
      throw conflict('Este é o tipo das horas lançadas em tickets, e não pode ser removido.');
  },
});

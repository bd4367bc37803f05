import { backlog } from '@shared/api/work/backlog';
import { route } from '../../http/route';
import { readBacklog } from './queries';

export const routes = [route(backlog.show, readBacklog)];

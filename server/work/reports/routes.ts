import { hoursReports } from '@shared/api/work/hours-reports';
import { whenSettled } from '../../core/backlog';
import { route } from '../../http/route';
import { consolidate, consolidatedFile } from './consolidated';
import { perUser, perUserFile } from './per-user';

export const routes = [
  route(hoursReports.consolidated, {
    handle: (context) => consolidate(context, context.body),
    export: whenSettled((context, format) => consolidatedFile(context, context.body, format)),
  }),
  route(hoursReports.perUser, {
    handle: (context) => perUser(context, context.query),
    export: whenSettled((context, format) => perUserFile(context, context.query, format)),
  }),
];

import { projects } from '@shared/api/projects';
import { toWallTime } from '@shared/domain/time';
import { presentLookup, presentReference, REMOVED } from '../../core/present';
import { deleteRecord, findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { paginate } from '../../db/lists';
import { sheetFile } from '../../exports/sheet';
import { route } from '../../http/route';
import { lookupRoute } from '../lookups/list-route';
import { createProject, updateProject } from './changes';
import { projectStatuses } from './lookups';
import { allProjects, listProjects, readProject } from './queries';
import { PROJECT_COLUMNS } from './sheet';

export const routes = [
  route(projects.list, {
    handle: (context) => listProjects(context, context.query),
    export: (context, format) =>
      sheetFile(format, {
        title: 'Projetos',
        columns: PROJECT_COLUMNS,
        batches: allProjects(context, context.query),
      }),
  }),

  route(projects.show, (context) => readProject(context, context.params.id)),

  route(projects.create, async (context) => readProject(context, await createProject(context, context.body))),

  route(projects.update, async (context) => {
    await updateProject(context, context.params.id, context.body);
    return readProject(context, context.params.id);
  }),

  route(projects.remove, async (context) => {
    await deleteRecord(context, 'projects', context.params.id);
    return REMOVED;
  }),

  lookupRoute(projects.statuses, projectStatuses),

  route(projects.changeStatus, async (context) => {
    const { params, body } = context;
    await updateProject(context, params.id, { status_id: body.status_id }, body.comment);
    return readProject(context, params.id);
  }),

  route(projects.statusLogs, async (context) => {
    const project = found(await findRecord(context, 'projects', context.params.id));
    const logs = context.db
      .selectFrom('project_status_logs as logs')
      .innerJoin('project_statuses as statuses', 'statuses.id', 'logs.status_id')
      .leftJoin('users', 'users.id', 'logs.user_id')
      .selectAll('logs')
      .select(['statuses.name', 'statuses.color', 'users.name as user_name'])
      .where('logs.project_id', '=', project.id)
      .orderBy('logs.id', 'desc');
    return paginate(logs, context.query, (rows) =>
      rows.map((row) => ({
        id: row.id,
        comment: row.comment,
        user: presentReference(row.user_id, row.user_name),
        status: presentLookup({ ...row, id: row.status_id }),
        start_timestamp: toWallTime(row.created_at, context.zone),
      })),
    );
  }),
];

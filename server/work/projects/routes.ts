import { projects } from '@shared/api/work/projects';
import { REMOVED } from '../../core/present';
import { deleteRecord, findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { previewMove } from '../ledger/moving';
import { withPermittedBudget } from './budget-fields';
import { createProject, updateProject } from './changes';
import { projectStatuses } from './lookups';
import { allProjects, listProjects, listStatusLogs, readProject } from './queries';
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

  route(projects.create, async (context) =>
    readProject(context, await createProject(context, withPermittedBudget(context, context.body))),
  ),

  route(projects.update, async (context) => {
    await updateProject(context, context.params.id, context.body);
    return readProject(context, context.params.id);
  }),

  route(projects.movePreview, async (context) => {
    const { id } = found(await findRecord(context, 'projects', context.params.id));
    const move = await previewMove(context, 'project_id', id, context.query.client_id);
    return { ...move, replies: 0, files: 0, readers: [] };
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
    return listStatusLogs(context, project.id, context.query);
  }),
];

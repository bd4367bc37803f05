import { files, LOGO_DIR } from '@shared/api/files';
import { deleteFile } from '../../core/files';
import { REMOVED } from '../../core/present';
import { findRecord, updateRecord, type Row } from '../../core/records';
import { forbidden, found, invalid } from '../../core/refusals';
import { can, type SignedInScope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { IMAGE_TYPE } from '../../http/downloads';
import { route } from '../../http/route';
import { cleanFileName } from '../../http/uploads';
import { keepUploads } from './changes';
import { presentFile } from './queries';

async function ownFile(scope: SignedInScope, id: number): Promise<Row<'files'>> {
  const file = found(await findRecord(scope, 'files', id));
  if (file.user_id !== scope.actor.id) throw forbidden();
  return file;
}

export const routes = [
  route(files.list, (context) => {
    const rows = refine(context.db.selectFrom('files').selectAll(), context.query, {
      search: ['name'],
      filters: { user_id: context.actor.id },
      sorts: { name: { text: 'name' }, created_at: 'created_at', id: 'id' },
      defaultSort: { key: 'id', direction: 'desc' },
    });
    return paginate(rows, context.query, (page) => page.map((row) => presentFile(context, row)));
  }),

  route(files.show, async (context) => presentFile(context, await ownFile(context, context.params.id))),

  route(files.create, async (context) => {
    const isPublic = context.body.dir === LOGO_DIR;
    if (isPublic && !can(context, ['companies.store', 'companies.update'])) throw forbidden();
    if (isPublic && !context.uploads.every(({ type }) => IMAGE_TYPE.test(type))) {
      throw invalid('files', 'O logo deve ser uma imagem PNG, JPEG, GIF, WebP ou SVG');
    }
    const kept = await keepUploads(context, context.uploads, { isPublic });
    return kept.map((row) => presentFile(context, row)).map((file) => ({ ...file, file }));
  }),

  route(files.update, async (context) => {
    const { id, name } = await ownFile(context, context.params.id);
    return presentFile(
      context,
      await updateRecord(context, 'files', id, { name: cleanFileName(context.body.name ?? name) }),
    );
  }),

  route(files.remove, async (context) => {
    await deleteFile(context, (await ownFile(context, context.params.id)).id);
    return REMOVED;
  }),
];

import { files, LOGO_DIR } from '@shared/api/platform/files';
import { deleteFile } from '../../core/files';
import { REMOVED } from '../../core/present';
import { updateRecord } from '../../core/records';
import { forbidden, invalid } from '../../core/refusals';
import { can } from '../../core/scope';
import { IMAGE_TYPE } from '../../http/downloads';
import { route } from '../../http/route';
import { cleanFileName } from '../../http/uploads';
import { keepUploads } from './changes';
import { listOwnFiles, ownFile, presentFile } from './queries';

export const routes = [
  route(files.list, (context) => listOwnFiles(context, context.query)),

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

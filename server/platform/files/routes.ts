import { files, LOGO_DIR } from '@shared/api/platform/files';
import { deleteFile } from '../../core/files';
import { REMOVED } from '../../core/present';
import { updateRecord } from '../../core/records';
import { forbidden, invalid } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { cleanFileName } from '../../http/uploads';
import { keepUploads } from './changes';
import { listOwnFiles, ownFile, presentFile } from './queries';

export const routes = [
  route(files.list, (context) => listOwnFiles(context, context.query)),

  route(files.show, async (context) => presentFile(context, await ownFile(context, context.params.id))),

  route(files.create, {
    async prepare(context) {
      if (context.body.dir !== LOGO_DIR) return;
      if (!can(context, ['companies.store', 'companies.update'])) throw forbidden();
      const { inspectImage } = await import('./image-type');
      for (const upload of context.uploads) {
        const image = await inspectImage(context.services.blobs.path('files', upload.key));
        if (!image)
          throw invalid(
            'files',
            `O logo deve ser uma imagem PNG, JPEG, GIF, WebP ou SVG, e “${upload.name}” não é.`,
          );
        if (!image.isWhole)
          throw invalid(
            'files',
            `A imagem “${upload.name}” está incompleta ou danificada. Envie outra cópia.`,
          );
        upload.type = image.type;
      }
    },
    async handle(context) {
      const kept = await keepUploads(context, context.uploads, { isPublic: context.body.dir === LOGO_DIR });
      return kept.map((row) => presentFile(context, row)).map((file) => ({ ...file, file }));
    },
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

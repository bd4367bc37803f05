import { mappings } from '@shared/api/sales/mappings';
import { releaseFiles } from '../../core/files';
import { lockRecord, updateRecord } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import { partRoutes } from '../../http/part-routes';
import { route } from '../../http/route';
import { fileIdOf, keepUploads } from '../../platform/files/changes';
import { OF_OPPORTUNITY } from './changes';
import { readMappings } from './mapping-queries';

export const routes = [
  ...partRoutes(mappings, {
    table: 'mappings',
    owner: OF_OPPORTUNITY,
    read: readMappings,
    async columns(scope, { attachment_url, ...fields }) {
      if (fields.expires_at && fields.date && fields.expires_at < fields.date) {
        throw invalid('expires_at', 'A validade não pode ser anterior à data do mapeamento');
      }
      return {
        ...fields,
        user_id: scope.actor.id,
        file_id: await fileIdOf(scope, 'attachment_url', attachment_url),
      };
    },
  }),

  route(mappings.attach, async (context) => {
    const { params, uploads } = context;
    if (uploads.length > 1) throw invalid('files', 'Um mapeamento tem um só arquivo');
    const before = await lockRecord(context, 'mappings', params.id);
    const [file] = await keepUploads(context, uploads);
    await updateRecord(context, 'mappings', before.id, { file_id: file?.id });
    await releaseFiles(context, [before.file_id]);
    return found((await readMappings(context, params.opportunityId)).find(({ id }) => id === before.id));
  }),
];

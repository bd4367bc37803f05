import { readFile } from 'node:fs/promises';
import { nfse } from '@shared/api/billing/nfse';
import { decodeText } from '../../core/decode-text';
import { invalid } from '../../core/refusals';
import { route } from '../../http/route';
import { removeNote, saveNumber, saveXml } from './changes';
import { readSheet } from './queries';

const LARGEST_XML = 2 ** 20;

export const routes = [
  route(nfse.show, (context) => readSheet(context, context.params.id)),

  route(nfse.save, async (context) => {
    await saveNumber(context, context.params.id, context.body);
    return readSheet(context, context.params.id);
  }),

  route(nfse.upload, {
    async prepare({ uploads: [upload, ...others], services }) {
      if (!upload || others.length > 0) throw invalid('files', 'Envie o XML de uma só nota');
      if (upload.size > LARGEST_XML)
        throw invalid('files', 'Este arquivo passa de 1 MB: não é o XML de uma nota.');
      const { readNote } = await import('./xml');
      const bytes = await readFile(services.blobs.path('files', upload.key));
      return { upload, note: readNote(await decodeText(bytes)) };
    },
    async handle(context, { upload, note }) {
      await saveXml(context, context.params.id, note, upload);
      return readSheet(context, context.params.id);
    },
  }),

  route(nfse.remove, async (context) => {
    await removeNote(context, context.params.id);
    return readSheet(context, context.params.id);
  }),
];

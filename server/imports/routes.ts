import { imports } from '@shared/api/imports/imports';
import { conflict, found } from '../core/refusals';
import { offerFile } from '../http/offer-file';
import { route } from '../http/route';
import { advance } from './changes';
import { checkReadable, checkUpload, createImport, keepSettings, previewImport, queueImport } from './drafts';
import { findImport, listImports, readImport } from './queries';
import { refusedFile } from './refused';
import { runningHere } from './running';
import { undoImport } from './undo';
import { countRemovals } from './undoing/removals';

export const routes = [
  route(imports.list, { runs: 'here', handle: (context) => listImports(context, context.query) }),
  route(imports.show, { runs: 'here', handle: (context) => readImport(context, context.params.id) }),

  route(imports.upload, {
    runs: 'apart',
    prepare: (context) => checkUpload(context, context.body.kind, context.uploads),
    async handle(context) {
      const file = found(context.uploads[0]);
      const { id } = await createImport(context, file, { kind: context.body.kind, status: 'draft' });
      return readImport(context, id);
    },
  }),

  route(imports.preview, {
    runs: 'apart',
    prepare: (context) => previewImport(context, context.params.id, context.body),
    async handle(context, preview) {
      await keepSettings(context, context.params.id, context.body);
      return preview;
    },
  }),

  route(imports.confirm, {
    runs: 'apart',
    prepare: (context) => checkReadable(context, context.params.id, context.body),
    async handle(context, rows) {
      await queueImport(context, context.params.id, context.body, rows);
      return readImport(context, context.params.id);
    },
  }),

  route(imports.cancel, {
    // Before the transaction, which on SQLite would wait for the import to end.
    async prepare(context) {
      const { id } = await findImport(context, context.params.id);
      runningHere(context).get(id)?.cancellation.abort();
    },
    async handle(context) {
      await advance(context, context.params.id, ['queued', 'running'], { status: 'cancelled' });
      const result = await readImport(context, context.params.id);
      if (result.status === 'done') throw conflict('A importação já terminou. Você ainda pode desfazê-la.');
      return result;
    },
  }),

  route(imports.removals, {
    runs: 'apart',
    async prepare(context) {
      const { id } = await findImport(context, context.params.id);
      return context.write((scope) => countRemovals(scope, id));
    },
    handle: (_context, removals) => removals,
  }),

  route(imports.undo, {
    runs: 'apart',
    async handle(context) {
      await undoImport(context, await findImport(context, context.params.id), context.body.confirmed);
      return readImport(context, context.params.id);
    },
  }),

  route(imports.refused, {
    runs: 'apart',
    handle: async (context) =>
      offerFile(context, await refusedFile(context, await findImport(context, context.params.id))),
  }),
];

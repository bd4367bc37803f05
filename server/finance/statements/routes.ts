import { readFile } from 'node:fs/promises';
import { decodeText } from '../../core/decode-text';
import { can } from '../../core/scope';
import { statements } from '@shared/api/finance/statements';
import { forbidden, invalid } from '../../core/refusals';
import { route } from '../../http/route';
import { applyStatement } from './changes';
import { readOfx } from './ofx';
import { previewStatement } from './preview';
import { listImports } from './queries';
import { undoImport, withdrawRows } from './undo';

export const routes = [
  route(statements.preview, async (context) => {
    const [file, ...others] = context.uploads;
    if (!file || others.length > 0) throw invalid('files', 'Envie um arquivo OFX, um de cada vez');
    const bytes = await readFile(context.services.blobs.path('files', file.key));
    return previewStatement(context, readOfx(await decodeText(bytes)), context.body);
  }),

  route(statements.apply, (context) => {
    const creates = context.body.rows.some(
      ({ action, difference }) => action === 'create' || action === 'transfer' || difference,
    );
    if (creates && !can(context, 'transactions.store')) throw forbidden();
    return applyStatement(context, context.body);
  }),

  route(statements.imports, (context) => listImports(context, context.params.id, context.query)),

  route(statements.undo, async (context) => {
    await undoImport(context, context.params.id);
    return { message: 'Importação desfeita' };
  }),

  route(statements.withdraw, async (context) => {
    await withdrawRows(context, context.body.ids);
    return { message: 'Correção aplicada' };
  }),
];

import { earlyValidity, proposals } from '@shared/api/sales/proposals';
import { formatScaled, MOST_CENTS } from '@shared/domain/money';
import { totalOf } from '@shared/domain/proposal-lines';
import { invalid } from '../../core/refusals';
import { partRoutes } from '../../http/part-routes';
import { fileIdOf } from '../../platform/files/changes';
import { OF_OPPORTUNITY } from './changes';
import { loadLines, replaceLines } from './proposal-lines';
import { readProposals } from './proposal-queries';

export const routes = partRoutes(proposals, {
  table: 'proposals',
  owner: OF_OPPORTUNITY,
  async columns(scope, { file_url, currency, lines: sentLines, ...fields }, stored) {
    const { date = stored?.date, valid_until = stored?.valid_until } = fields;
    const fault = earlyValidity(date, valid_until);
    if (fault) throw invalid(fault.field, fault.message);
    if (stored?.sales_force_id && sentLines?.length)
      throw invalid('lines', 'Este valor vem do Salesforce, e não leva linhas. Crie outra proposta.');
    const lines = sentLines ?? (stored ? (await loadLines(scope, [stored.id]))(stored.id) : []);
    const amount = lines.length > 0 ? totalOf(lines) : fields.amount;
    if (amount && amount > MOST_CENTS)
      throw invalid('lines', `O total não pode passar de ${formatScaled(MOST_CENTS, 2)}`);
    return {
      ...fields,
      amount,
      currency: currency ?? stored?.currency ?? 'BRL',
      file_id: await fileIdOf(scope, 'file_url', file_url),
    };
  },
  async saved(scope, id, { lines }) {
    if (lines) await replaceLines(scope, id, lines);
  },
  read: readProposals,
});

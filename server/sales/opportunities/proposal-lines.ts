import type { Proposal } from '@shared/api/sales/proposals';
import { toScaled } from '@shared/domain/money';
import type { ProposalLine } from '@shared/domain/proposal-lines';
import { deleteRecord, insertRecord, updateRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

type StoredLines = NonNullable<Proposal['lines']>;

const selectLines = ({ db }: Scope, proposalIds: number[]): Promise<Row<'proposal_lines'>[]> =>
  db
    .selectFrom('proposal_lines')
    .selectAll()
    .where(isAmong('proposal_id', proposalIds))
    .orderBy('id')
    .execute();

export async function loadLines(scope: Scope, proposalIds: number[]): Promise<(id: number) => StoredLines> {
  const rowsOf = Map.groupBy(await selectLines(scope, proposalIds), ({ proposal_id }) => proposal_id);
  return (id) =>
    (rowsOf.get(id) ?? []).map(
      ({ kind, description, quantity, unit_price, included_hours, overage_rate }) => ({
        kind,
        description,
        quantity: quantity / 100,
        unit_price,
        included_hours: included_hours && included_hours / 100,
        overage_rate,
      }),
    );
}

/** Each takes the row in its place, so the audit log shows only what changed. */
export async function replaceLines(scope: Scope, proposal_id: number, lines: ProposalLine[]): Promise<void> {
  const stored = await selectLines(scope, [proposal_id]);
  for (const [place, { included_hours, overage_rate = null, ...line }] of lines.entries()) {
    const isMonthly = line.kind === 'monthly';
    const columns = {
      ...line,
      quantity: toScaled(line.quantity, 2),
      included_hours: isMonthly && included_hours ? toScaled(included_hours, 2) : null,
      overage_rate: isMonthly ? overage_rate : null,
    };
    const row = stored[place];
    if (row) await updateRecord(scope, 'proposal_lines', row.id, columns);
    else await insertRecord(scope, 'proposal_lines', { ...columns, proposal_id });
  }
  for (const { id } of stored.slice(lines.length)) await deleteRecord(scope, 'proposal_lines', id);
}

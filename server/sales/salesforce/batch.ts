import type { Tally } from '@shared/api/sales/salesforce';
import { InvalidInput } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { inSavepoint } from '../../db/savepoint';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';
import type { Outcome, Step } from './step';
import { idOf, textAt } from './values';

const MOST_NOTES = 200;

interface Applied extends Outcome<unknown> {
  record: OrgRecord;
  retry?: boolean;
}

/** A record that breaks one of our rules is skipped whole, and the others go on. */
export async function applyBatch<Snapshot>(
  scope: SignedInScope,
  step: Step<Snapshot>,
  settings: SalesforceSettings,
  records: OrgRecord[],
): Promise<Applied[]> {
  const { db } = scope;
  const { kind } = step;
  const rows = await db
    .selectFrom('salesforce_snapshots')
    .selectAll()
    .where('kind', '=', kind)
    .where('sales_force_id', 'in', records.map(idOf))
    .execute();
  const snapshots = new Map(
    rows.map(({ sales_force_id, fields }) => [sales_force_id, JSON.parse(fields) as Snapshot]),
  );
  const apply = await step.open(scope, settings, records);

  const applied: Applied[] = [];
  for (const record of records) {
    try {
      applied.push({ record, ...(await inSavepoint(db, () => apply(record, snapshots.get(idOf(record))))) });
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      applied.push({ record, result: 'skipped', notes: [error.message], retry: true });
    }
  }

  const seen = applied
    .filter(({ snapshot }) => snapshot)
    .map(({ record, snapshot }) => ({
      kind,
      sales_force_id: idOf(record),
      fields: JSON.stringify(snapshot),
    }));
  if (seen.length > 0)
    await db
      .insertInto('salesforce_snapshots')
      .values(seen)
      .onConflict((taken) =>
        taken
          .columns(['kind', 'sales_force_id'])
          .doUpdateSet(({ ref }) => ({ fields: ref('excluded.fields') })),
      )
      .execute();
  return applied;
}

export function note(tally: Tally, entry: Tally['notes'][number]): void {
  if (tally.notes.length < MOST_NOTES) tally.notes.push(entry);
  else tally.more_notes += 1;
}

export function count(tally: Tally, { record, result, notes = [] }: Applied): void {
  tally[result] += 1;
  const name = textAt(record, 'Name') ?? idOf(record);
  for (const reason of notes) note(tally, { name, reason, skipped: result === 'skipped' });
}

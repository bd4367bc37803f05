// Keeps each deal's state and amount, with which its sale is compared. They are kept even for a record that is skipped.
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { shortId } from '../sales/deals';
import type { OrgRecord } from './org';
import type { SalesforceSettings } from './settings';
import { centsAt, currencyFields, currencyOf, idOf } from './values';

type Deal = Row<'salesforce_deals'>;

export const dealFields = (settings: SalesforceSettings): string[] => [
  'IsWon',
  'IsClosed',
  'Amount',
  ...currencyFields(settings),
];

function stateOf({ IsWon, IsClosed }: OrgRecord): Deal['state'] {
  if (IsWon) return 'won';
  return IsClosed ? 'lost' : 'open';
}

export async function saveDeals(
  { db }: Scope,
  settings: SalesforceSettings,
  records: OrgRecord[],
): Promise<void> {
  const deals = records.map((record) => ({
    short_id: shortId(idOf(record)),
    state: stateOf(record),
    currency: currencyOf(record, settings) ?? null,
    amount: record.Amount ? (centsAt(record, 'Amount') ?? null) : 0,
  }));
  await db
    .insertInto('salesforce_deals')
    .values(deals)
    .onConflict((taken) =>
      taken.column('short_id').doUpdateSet(({ ref }) => ({
        state: ref('excluded.state'),
        currency: ref('excluded.currency'),
        amount: ref('excluded.amount'),
      })),
    )
    .execute();
}

/** A deleted opportunity never shows among the changes, so it is told by its absence from `won`, which is all of them. */
export async function markGoneDeals({ db }: Scope, won: OrgRecord[]): Promise<void> {
  const present = new Set(won.map((record) => shortId(idOf(record))));
  const known = await db
    .selectFrom('salesforce_deals')
    .selectAll()
    .where('state', 'in', ['won', 'gone'])
    .execute();
  for (const state of ['won', 'gone'] as const) {
    const moved = known.filter(
      (deal) => deal.state !== state && present.has(deal.short_id) === (state === 'won'),
    );
    for (const batch of inBatches(moved.map(({ short_id }) => short_id)))
      await db.updateTable('salesforce_deals').set({ state }).where('short_id', 'in', batch).execute();
  }
}

// Keeps each slice's `adjustment`: what its contract's weight and rounding add to the time worked.
import { sql, type Expression, type SqlBool } from 'kysely';
import { AS_WORKED, chargedSeconds, type Weighting } from '@shared/domain/billing/charged-time';
import { pricesFor } from '@shared/domain/billing/prices';
import type { Day } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import type { AllHoursLock, HoursLock } from './locks';
import { withTerms, type StoredTerms } from './terms';

export type SliceKey = Pick<Row<'activity_slices'>, 'activity_id' | 'day'>;

export const keyOfSlice = ({ activity_id, day }: SliceKey): string => `${activity_id} ${day}`;

const WEIGHED_CONTRACTS = sql`(select contract_id from contract_prices where step_minutes > 0 or off_hours_percent <> 100)`;

export function weightingOn(terms: StoredTerms, day: Day): Weighting {
  const { step_minutes, off_hours_percent } = pricesFor(terms.prices, cycleAt(terms, day)) ?? AS_WORKED;
  return { step_minutes, off_hours_percent };
}

/** Gives each slice its own value in a column. */
export async function setOnSlices(
  { db }: Scope,
  column: 'adjustment' | 'rate_id',
  slices: (SliceKey & { value: number })[],
): Promise<void> {
  for (const batch of inBatches(slices)) {
    const rows = batch.map(
      ({ activity_id, day, value }) => sql`(${sql.lit(activity_id)}, ${day}, ${sql.lit(value)})`,
    );
    await sql`with wanted (activity, on_day, figure) as (values ${sql.join(rows)})
      update activity_slices set ${sql.ref(column)} = figure from wanted
      where activity_id = activity and day = on_day`.execute(db);
  }
}

/**
 * Weighs anew the activities with a slice among `which`, closed months included: closing settles pay, and only an
 * invoice settles charged time.
 */
export async function weighHours(
  scope: Scope,
  _lock: HoursLock | AllHoursLock,
  which: Expression<SqlBool>,
): Promise<void> {
  const weighed = await scope.db
    .selectFrom('activity_slices')
    .select('activity_id')
    .where(which)
    .where(sql<SqlBool>`(adjustment <> 0 or contract_id in ${WEIGHED_CONTRACTS})`)
    .execute();
  const ids = [...new Set(weighed.map(({ activity_id }) => activity_id))].toSorted((a, b) => a - b);
  for (const batch of inBatches(ids)) await weighActivities(scope, batch);
}

async function weighActivities(scope: Scope, sortedIds: number[]): Promise<void> {
  const { db } = scope;
  const slices = await db
    .selectFrom('activity_slices')
    .select(['activity_id', 'day', 'contract_id', 'seconds', 'commercial', 'adjustment', 'frozen_by'])
    .where(isAmong('activity_id', sortedIds))
    // During a first import PostgreSQL knows nothing of the table, and only a range makes it use the index.
    .where(sql<SqlBool>`activity_id between ${sortedIds[0]} and ${sortedIds.at(-1)}`)
    .orderBy('day')
    .execute();
  const ofSlices = isAmong(
    'id',
    slices.map(({ contract_id }) => contract_id),
  );
  const contracts = await withTerms(
    scope,
    await db.selectFrom('contracts').selectAll().where(ofSlices).execute(),
  );
  const termsOf = new Map<number | null, StoredTerms>(contracts.map((terms) => [terms.id, terms]));
  const groups = Map.groupBy(slices, ({ activity_id, contract_id }) => `${activity_id} ${contract_id}`);
  const changed = [...groups.values()].flatMap((own) => {
    const charged = chargedSeconds(
      own.map((slice) => {
        const terms = termsOf.get(slice.contract_id);
        const kept = slice.seconds + slice.adjustment;
        if (slice.frozen_by) return { seconds: kept, commercial: kept, ...AS_WORKED };
        return { ...slice, ...(terms ? weightingOn(terms, slice.day) : AS_WORKED) };
      }),
    );
    return own
      .map((slice, index) => ({ ...slice, value: charged[index]! - slice.seconds }))
      .filter(({ frozen_by, value, adjustment }) => !frozen_by && value !== adjustment);
  });
  await setOnSlices(scope, 'adjustment', changed);
}

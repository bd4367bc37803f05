import { toInstant } from '@shared/domain/time';
import { saveSettings } from '../billing/settings/changes';
import { createProfile } from '../billing/taxes/changes';
import { USUAL_PROFILES } from '../billing/taxes/usual';
import type { Company } from './company';
import { insertMany, YEARS, type ScaleKit } from './kit';

/** A third of the contracts carry hours over, and a quarter weigh and round them. Call it before the hours are made. */
export async function createPrices({ scope }: ScaleKit, { clientIds, projects }: Company): Promise<void> {
  const since = { starts_on: YEARS.from, created_at: toInstant(YEARS.from, scope.zone) };
  const contracts = await scope.db.selectFrom('contracts').select('id').orderBy('id').execute();
  await insertMany(
    scope,
    'contract_prices',
    contracts.map(({ id }, index) => ({
      ...since,
      contract_id: id,
      fee: 800_000,
      overage_rate: 18_000,
      carry_cycles: index % 3 === 0 ? 1 : 0,
      step_minutes: index % 4 === 0 ? 15 : 0,
      off_hours_percent: index % 4 === 0 ? 150 : 100,
    })),
  );
  const owners = [null, ...projects.filter((_, index) => index % 20 === 19).map(({ id }) => id)];
  await insertMany(
    scope,
    'hourly_rates',
    owners.map((project_id) => ({ ...since, project_id, hourly_rate: project_id ? 17_500 : 15_000 })),
  );
  const people = await scope.db.selectFrom('users').select('id').where('client_id', 'is', null).execute();
  await insertMany(
    scope,
    'hourly_costs',
    people.map(({ id }) => ({ ...since, user_id: id, hourly_cost: 6000 + (id % 8) * 750 })),
  );
  await insertMany(
    scope,
    'billing_terms',
    clientIds.map((client_id, index) => ({
      client_id,
      passes_expenses: index % 2,
      created_at: since.created_at,
    })),
  );
}

/** Billing starts in June of the last year, with nothing issued yet. Call it once there is an account. */
export async function setUpBilling({ scope }: ScaleKit): Promise<void> {
  const quietly = { ...scope, unaudited: true };
  const tax_profile_id = await createProfile(quietly, USUAL_PROFILES.regular[0]!);
  await saveSettings(quietly, { starts_on: `${YEARS.to.slice(0, 4)}-06`, account_id: 1, tax_profile_id });
}

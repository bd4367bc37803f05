import { monthOf, shiftMonth } from '@shared/domain/calendar';
import { createPrices } from '../../billing/prices/contract-prices';
import { createRate } from '../../billing/prices/rates';
import { saveClientTerms, saveSettings } from '../../billing/settings/changes';
import { createProfile } from '../../billing/taxes/changes';
import { USUAL_PROFILES } from '../../billing/taxes/usual';
import type { Scope } from '../../core/scope';
import { backThen, daysAgo } from '../kit/helpers';

const [CHECKING_ACCOUNT, SERVICES_CATEGORY] = [1, 4];
const [SUPPORT_TAXES, DEVELOPMENT_TAXES] = [1, 2];

/** The example company's accountant has given the rate that the usual profiles lack. */
const EXAMPLE_CBS = 11.2;

/** In the order of the example's contracts. */
const PRICES = [
  {
    fee: 180_000,
    overage_rate: 21_000,
    step_minutes: 15,
    off_hours_percent: 150,
    tax_profile_id: SUPPORT_TAXES,
  },
  { fee: 1_560_000, overage_rate: 14_000, tax_profile_id: SUPPORT_TAXES },
  { fee: 680_000, overage_rate: 19_000, carry_cycles: 1, tax_profile_id: SUPPORT_TAXES },
  { fee: 15_600_000, overage_rate: 15_000 },
  { fee: 1_400_000, overage_rate: 16_500, carry_cycles: 1 },
  { fee: 8_400_000, overage_rate: 16_000 },
];

export async function fillPrices(now: Scope): Promise<void> {
  const scope = backThen(now, 92);
  const { db } = scope;
  for (const { name, taxes } of USUAL_PROFILES.regular)
    await createProfile(scope, {
      name,
      taxes: taxes.map((tax) => ({ ...tax, percent: tax.percent ?? EXAMPLE_CBS })),
    });
  const firstMonth = shiftMonth(monthOf(daysAgo(now, 0)), -3);
  await saveSettings(scope, {
    starts_on: firstMonth,
    account_id: CHECKING_ACCOUNT,
    category_id: SERVICES_CATEGORY,
    // No bank can hold a key in this domain, so nobody pays an example invoice by mistake.
    pix_key: 'pix@empresa.example',
    pix_city: 'Cidade Exemplo',
    regime: 'regular',
    tax_profile_id: DEVELOPMENT_TAXES,
  });
  const contracts = await db.selectFrom('contracts').select(['id', 'start_date']).orderBy('id').execute();
  for (const [index, { id, start_date }] of contracts.entries())
    await createPrices(scope, id, { starts_on: start_date, ...PRICES[index % PRICES.length]! });

  const starts_on = `${firstMonth}-01`;
  await createRate(scope, { starts_on, hourly_rate: 15_000 });
  const project = await db
    .selectFrom('projects')
    .select('id')
    .where('name', '=', 'Prontuário eletrônico')
    .executeTakeFirstOrThrow();
  await createRate(scope, { starts_on, hourly_rate: 17_500, project_id: project.id });

  const clients = await db.selectFrom('clients').select(['id', 'email_domains']).orderBy('id').execute();
  for (const [index, { id, email_domains }] of clients.entries()) {
    await saveClientTerms(scope, id, {
      due_day: 10 + (index % 3) * 5,
      recipients: email_domains ? [`contas@${email_domains}`] : [],
      iss_percent: 5,
      iss_withheld: index % 3 === 2 ? 1 : 0,
      passes_expenses: index % 2 === 1 ? 1 : 0,
    });
  }
}

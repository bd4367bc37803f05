import { daysOf } from '@shared/domain/calendar';
import { companyDay } from '@shared/domain/work-policy';
import type { Scope } from '../core/scope';
import { createRandom } from '../example/kit/random';
import { loadCompanyRules } from '../work/calendar/queries';
import { createPrices, setUpBilling } from './billing';
import { createCompany } from './company';
import { createHours } from './hours';
import { YEARS, type ScaleKit } from './kit';
import { createExpenses, createFinance, createSales } from './money';
import { createTickets } from './tickets';

/** Five years of a fictional company, always the same for one scale. */
export async function fillToScale(scope: Scope, scale: number, passwordHash: string): Promise<void> {
  const rules = await loadCompanyRules(scope);
  const kit: ScaleKit = {
    scope,
    random: createRandom(1),
    scaled: (count) => Math.max(1, Math.round(count * scale)),
    days: daysOf(YEARS).filter((day) => companyDay(day, rules).kind === 'business'),
  };
  const company = await createCompany(kit, passwordHash);
  await createPrices(kit, company);
  await createHours(kit, company, await createTickets(kit, company));
  await createExpenses(kit, company);
  await createSales(kit, company);
  await createFinance(kit, company);
  await setUpBilling(kit);
}

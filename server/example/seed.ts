import type { App } from '../core/app';
import { hashPassword } from '../core/passwords';
import type { Scope } from '../core/scope';
import { writeSetting } from '../core/settings';
import type { Db } from '../db/database';
import { EXAMPLE_PASSWORD } from '../people/installation/example-accounts';
import { fillCosts } from './billing/costs';
import { fillInvoices } from './billing/invoices';
import { fillPrices } from './billing/prices';
import { fillAccountManagers } from './catalog/account-managers';
import { fillClients } from './catalog/clients';
import { fillContacts } from './catalog/contacts';
import { fillLicenses } from './catalog/licenses';
import { fillProductModules } from './catalog/product-modules';
import { fillProducts } from './catalog/products';
import { fillProviders } from './catalog/providers';
import { fillAccounts } from './finance/accounts';
import { fillReimbursements } from './finance/reimbursements';
import { fillTransactions } from './finance/transactions';
import { fillCompanies } from './people/companies';
import { fillTeams } from './people/teams';
import { fillUsers } from './people/users';
import { fillLeads } from './sales/leads';
import { fillOpportunities } from './sales/opportunities';
import { fillSales } from './sales/sales';
import { fillAnswering } from './support/answering';
import { fillMailbox } from './support/mailbox';
import { fillSlaPolicies, silencePastAlarms } from './support/sla';
import { fillTickets } from './support/tickets';
import { fillActivities } from './work/activities';
import { fillBank } from './work/bank';
import { fillCalendar } from './work/calendar';
import { fillClosings } from './work/closings';
import { fillContracts } from './work/contracts';
import { fillExpenses } from './work/expenses';
import { fillProjects } from './work/projects';

type Fill = (scope: Scope, passwordHash: string) => Promise<void>;

/** Each step may use what the earlier ones made. Closing freezes hours, so it comes after all that log them. */
const STEPS: Fill[] = [
  fillCompanies,
  fillClients,
  fillUsers,
  fillContacts,
  fillAccountManagers,
  fillTeams,
  fillProjects,
  fillContracts,
  fillCalendar,
  fillActivities,
  fillSlaPolicies,
  fillTickets,
  fillAnswering,
  fillExpenses,
  fillBank,
  fillMailbox,
  silencePastAlarms,
  fillProviders,
  fillProducts,
  fillProductModules,
  fillLicenses,
  fillLeads,
  fillOpportunities,
  fillSales,
  fillAccounts,
  fillTransactions,
  fillReimbursements,
  fillClosings,
  fillPrices,
  fillInvoices,
  fillCosts,
];

/** An administrator alone is not business data. */
async function hasBusinessData(db: Db): Promise<boolean> {
  for (const table of ['clients', 'activities', 'teams'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** One transaction. False when the database already has business data. */
export async function fillIfEmpty(app: App, fill: Fill): Promise<boolean> {
  if (await hasBusinessData((await app.read()).db)) return false;
  const passwordHash = await hashPassword(EXAMPLE_PASSWORD);
  await app.write((scope) => fill(scope, passwordHash));
  await app.optimize('after-load');
  return true;
}

/** A fictional consultancy's last three months. */
export const seedExample = (app: App): Promise<boolean> =>
  fillIfEmpty(app, async (scope, passwordHash) => {
    for (const fill of STEPS) await fill(scope, passwordHash);
    await writeSetting(scope, 'example_data', true);
  });

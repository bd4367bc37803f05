import { NOTHING_TO_MAKE, type handover } from '@shared/api/billing/handover';
import type { Body } from '@shared/api/core/endpoint';
import type { Opportunity } from '@shared/api/sales/opportunities';
import { FINISHES_BEFORE_START } from '@shared/api/work/contracts';
import type { Day } from '@shared/domain/calendar';
import { agreedWork } from '@shared/domain/proposal-lines';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';
import { lockRecord, updateRecord } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { readAgreedLines } from '../../sales/opportunities/proposal-queries';
import { readOpportunity } from '../../sales/opportunities/queries';
import { insertSale, proposedLine, settleClient } from '../../sales/sales/convert';
import { createContract } from '../../work/contracts/changes';
import { lockAllHours } from '../../work/ledger/locks';
import { createProject } from '../../work/projects/changes';
import { createPrices } from '../prices/contract-prices';
import { createRate } from '../prices/rates';
import { saveClientTerms } from '../settings/changes';
import { retireOwnSales } from './own-sale';

type Choice = Body<typeof handover>;

async function makeContract(
  scope: Scope,
  client_id: number,
  start_date: Day,
  { fee, overage_rate, ...terms }: NonNullable<Choice['contract']>,
): Promise<number> {
  if (terms.finish_date < start_date) throw invalid('contract.finish_date', FINISHES_BEFORE_START);
  const id = await createContract(scope, { ...terms, client_id, start_date, period: 'M', prorate: 1 });
  await createPrices(scope, id, { starts_on: start_date, fee, overage_rate });
  return id;
}

async function makeProject(
  scope: Scope,
  client_id: number,
  starts_on: Day,
  { hourly_rate, ...fields }: NonNullable<Choice['project']>,
): Promise<number> {
  const status = await scope.db
    .selectFrom('project_statuses')
    .select('id')
    .orderBy('working', 'desc')
    .orderBy('position')
    .executeTakeFirst();
  const project_id = await createProject(scope, { ...fields, client_id, status_id: found(status).id });
  await createRate(scope, { project_id, starts_on, hourly_rate });
  return project_id;
}

async function sellProducts(
  scope: SignedInScope,
  opportunity: Opportunity,
  client_id: number,
  { confirmed }: Choice,
): Promise<number | undefined> {
  const lines = agreedWork(await readAgreedLines(scope, opportunity.id)).products.map(proposedLine);
  assertConfirmed(confirmed, moneyFigures('products', 'Produtos', lines));
  return lines.length > 0 ? insertSale(scope, opportunity, { client_id }, lines) : undefined;
}

async function addressInvoices(scope: Scope, clientId: number, email: string): Promise<void> {
  const terms = await scope.db
    .selectFrom('billing_terms')
    .select('recipients')
    .where('client_id', '=', clientId)
    .executeTakeFirst();
  if ((terms?.recipients ?? '[]') === '[]') await saveClientTerms(scope, clientId, { recipients: [email] });
}

export async function handOver(scope: SignedInScope, id: number, choice: Choice): Promise<void> {
  const { start_date, contract, project, invoice_email } = choice;
  if (!contract && !project) throw invalid('contract', NOTHING_TO_MAKE, 'required');
  await lockAllHours(scope);
  const deal = await lockRecord(scope, 'opportunities', id);
  if (deal.contract_id || deal.project_id) throw conflict('Esta oportunidade já virou contrato ou projeto.');
  const opportunity = await readOpportunity(scope, id);
  if (!opportunity.status.won) throw conflict('Só uma oportunidade ganha pode virar contrato ou projeto.');
  await retireOwnSales(scope, deal, Boolean(choice.cancel_sale));
  const client_id = await settleClient(scope, opportunity, choice.client_id);
  if (!client_id) throw invalid('client_id', 'Cliente é requerido', 'required');
  if (invoice_email) await addressInvoices(scope, client_id, invoice_email);
  // Work that begins before the agreed day still takes the agreed rate.
  const [ratedFrom = start_date] = [start_date, opportunity.datetime.slice(0, 10)].toSorted();
  const sells = choice.sell_products && !deal.products_sale_id;
  await updateRecord(scope, 'opportunities', id, {
    contract_id: contract && (await makeContract(scope, client_id, start_date, contract)),
    project_id: project && (await makeProject(scope, client_id, ratedFrom, project)),
    products_sale_id: sells ? await sellProducts(scope, opportunity, client_id, choice) : undefined,
  });
}

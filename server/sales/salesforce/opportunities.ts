import { FIRST_OPPORTUNITY_STATUS } from '@shared/api/sales/opportunities';
import { isDay, type Day } from '@shared/domain/calendar';
import type { Money } from '@shared/domain/pricing';
import { fold } from '@shared/domain/search';
import { dayOf, toInstant, type Instant } from '@shared/domain/time';
import { insertRecord, updateRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { createOpportunity, updateOpportunity } from '../opportunities/changes';
import { dealFields, saveDeals } from './deals';
import type { OrgRecord } from './org';
import { findParties, partyFields } from './parties';
import type { SalesforceSettings } from './settings';
import { changedSince, hasAny, type Step } from './step';
import { centsAt, currencyOf, idOf, instantAt, nameOf, textAt } from './values';

interface Deal {
  title: string;
  current_status_id: number;
  client_id?: number;
  manager_id?: number;
  expected_date?: Day;
  notes?: string;
  value?: Money;
}

/** By the map; else the status of the same name; else by whether it is won, lost or open. */
function statusOf(
  record: OrgRecord,
  statuses: Row<'opportunity_statuses'>[],
  { stages }: SalesforceSettings,
): number {
  const name = fold(textAt(record, 'StageName') ?? '');
  const mapped = stages.find(({ stage }) => fold(stage) === name);
  const status =
    statuses.find(({ id }) => id === mapped?.status_id) ??
    statuses.find((candidate) => fold(candidate.name) === name) ??
    statuses.find(({ won, lost }) => (record.IsWon ? won : record.IsClosed && lost));
  return status?.id ?? FIRST_OPPORTUNITY_STATUS;
}

export function closeDateOf(record: OrgRecord): Day | undefined {
  const day = textAt(record, 'CloseDate');
  return day && isDay(day) ? day : undefined;
}

/** Salesforce lets a deal close before it was entered, and we do not. */
const openedBy = ({ zone }: Scope, opened: Instant, expected: Day | undefined): Instant =>
  expected && expected < dayOf(opened, zone) ? toInstant(expected, zone) : opened;

/** The amount is a proposal of its own, preferential unless another already is. */
async function saveValue(
  scope: Scope,
  opportunity_id: number,
  sales_force_id: string,
  value: Money,
): Promise<void> {
  const proposals = await scope.db
    .selectFrom('proposals')
    .selectAll()
    .where('opportunity_id', '=', opportunity_id)
    .execute();
  const stored = proposals.find((proposal) => proposal.sales_force_id === sales_force_id);
  if (stored) await updateRecord(scope, 'proposals', stored.id, value);
  else
    await insertRecord(scope, 'proposals', {
      ...value,
      opportunity_id,
      sales_force_id,
      name: 'Valor no Salesforce',
      date: dayOf(scope.now, scope.zone),
      preferential: proposals.some(({ preferential }) => preferential) ? 0 : 1,
    });
}

export const opportunityStep: Step<Deal> = {
  kind: 'opportunities',
  object: 'Opportunity',
  fields: (settings) => [
    'Description',
    'StageName',
    'CreatedDate',
    'CloseDate',
    ...partyFields(settings),
    ...dealFields(settings),
  ],
  async open(scope, settings, records) {
    const { db } = scope;
    await saveDeals(scope, settings, records);
    const partiesOf = await findParties(scope, settings, records);
    const statuses = await db.selectFrom('opportunity_statuses').selectAll().orderBy('position').execute();
    const known = await db
      .selectFrom('opportunities')
      .select(['id', 'sales_force_id', 'opened_at'])
      .where('sales_force_id', 'in', records.map(idOf))
      .execute();

    return async (record, last) => {
      const sales_force_id = idOf(record);
      const { client_id, manager_id } = partiesOf(record);
      const [amount, currency] = [centsAt(record, 'Amount'), currencyOf(record, settings)];
      const fields = {
        title: nameOf(record),
        current_status_id: statusOf(record, statuses, settings),
        client_id,
        manager_id,
        expected_date: closeDateOf(record),
        notes: textAt(record, 'Description', 10_000),
      };
      const snapshot: Deal = {
        ...fields,
        value: amount !== undefined && currency ? { amount, currency } : undefined,
      };
      const notes =
        record.Amount && !snapshot.value
          ? ['O valor não foi copiado: é negativo, grande demais ou de outra moeda']
          : [];
      const changed = changedSince(last, snapshot);
      if (!hasAny(changed)) return { result: 'unchanged', snapshot };

      const stored = known.find((opportunity) => opportunity.sales_force_id === sales_force_id);
      if (!stored) {
        const opened_at = openedBy(
          scope,
          instantAt(record, 'CreatedDate') ?? scope.now,
          fields.expected_date,
        );
        const id = await createOpportunity(scope, { ...fields, opened_at, sales_force_id });
        if (snapshot.value) await saveValue(scope, id, sales_force_id, snapshot.value);
        return { result: 'created', snapshot, notes };
      }
      const { value, ...changes } = changed;
      await updateOpportunity(scope, stored.id, {
        ...changes,
        opened_at: openedBy(scope, stored.opened_at, changes.expected_date),
      });
      if (value) await saveValue(scope, stored.id, sales_force_id, value);
      return { result: 'updated', snapshot, notes };
    };
  },
};

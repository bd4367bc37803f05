import { sql } from 'kysely';
import {
  EXPIRY_WARNING_DAYS,
  type board,
  type BoardCard,
  type ExpiringMapping,
} from '@shared/api/sales/board';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { addDays } from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Scope, SignedInScope } from '../../core/scope';
import { paginate, type Paging } from '../../db/lists';
import { matchesSelection, opportunityCode } from './filters';
import { loadPreferredAmounts } from './queries';

/** A card has room for one line of them. */
const NOTES_LENGTH = 80;

export function listCards(scope: SignedInScope, query: Query<typeof board.cards>): Promise<Page<BoardCard>> {
  const matching = scope.db
    .selectFrom('opportunities')
    .leftJoin('clients', 'clients.id', 'opportunities.client_id')
    .select(['opportunities.id', 'title', 'current_status_id', 'expected_date', 'client_id', 'clients.name'])
    .select(['company_name', 'next_step', 'next_step_on'])
    .select(sql<string | null>`substr(opportunities.notes, 1, ${sql.lit(NOTES_LENGTH)})`.as('notes'))
    .where(matchesSelection(scope, query))
    .orderBy('opportunities.updated_at', 'desc')
    .orderBy('opportunities.id', 'desc');
  return paginate(matching, query, async (rows) => {
    const amountsOf = await loadPreferredAmounts(scope, rows);
    return rows.map((row) => ({
      id: row.id,
      code: opportunityCode(row.id),
      title: row.title,
      notes: row.notes,
      current_status_id: row.current_status_id,
      expected_date: row.expected_date,
      company_name: row.company_name,
      next_step: row.next_step,
      next_step_on: row.next_step_on,
      client: presentReference(row.client_id, row.name),
      amounts: amountsOf(row.id),
    }));
  });
}

export function listExpiringMappings(
  { db, now, zone }: Scope,
  paging: Paging,
): Promise<Page<ExpiringMapping>> {
  const today = dayOf(now, zone);
  const expiring = db
    .selectFrom('mappings')
    .innerJoin('providers', 'providers.id', 'mappings.provider_id')
    .innerJoin('opportunities', 'opportunities.id', 'mappings.opportunity_id')
    .innerJoin('opportunity_statuses as statuses', 'statuses.id', 'opportunities.current_status_id')
    .select(['mappings.id', 'mappings.code', 'expires_at', 'provider_id', 'providers.name'])
    .select(['opportunity_id', 'opportunities.title'])
    .where('expires_at', '>=', today)
    .where('expires_at', '<=', addDays(today, EXPIRY_WARNING_DAYS))
    .where('statuses.won', '=', 0)
    .where('statuses.lost', '=', 0)
    .$narrowType<{ expires_at: string }>()
    .orderBy('expires_at')
    .orderBy('mappings.id');
  return paginate(expiring, paging, (rows) =>
    rows.map((row) => ({
      id: row.id,
      code: row.code,
      expires_at: row.expires_at,
      provider: { id: row.provider_id, name: row.name },
      opportunity: { id: row.opportunity_id, name: row.title },
    })),
  );
}

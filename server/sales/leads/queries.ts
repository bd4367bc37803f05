import { sql, type NotNull } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { leads, type Lead } from '@shared/api/sales/leads';
import { present, presentLookup, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { containsWord, everyWord, paginateLong, refine, type RowOf } from '../../db/lists';

const SEARCHED = [
  'leads.title',
  'leads.notes',
  'leads.company_name',
  'leads.contact_name',
  'leads.contact_email',
  'statuses.name',
];

const selectLeads = (db: Db) =>
  db
    .selectFrom('leads')
    .leftJoin('lead_statuses as statuses', 'statuses.id', 'leads.status_id')
    .leftJoin('opportunities', 'opportunities.lead_id', 'leads.id')
    .selectAll('leads')
    .select(['statuses.name', 'statuses.color', 'opportunities.id as opportunity_id'])
    .$narrowType<{ name: NotNull }>();

const presentLead = (row: RowOf<typeof selectLeads>, zone: string): Lead =>
  present(leads.show.response, row, {
    status: presentLookup({ ...row, id: row.status_id }),
    ...presentStamps(row, zone),
  });

export async function readLead({ db, zone }: Scope, id: number): Promise<Lead> {
  return presentLead(found(await selectLeads(db).where('leads.id', '=', id).executeTakeFirst()), zone);
}

export function listLeads({ db, zone }: Scope, query: Query<typeof leads.list>): Promise<Page<Lead>> {
  const sought = everyWord(query.search, (word) => [
    sql`cast(leads.id as text) = ${word}`,
    ...SEARCHED.map((column) => containsWord(column, word)),
  ]);
  const matching = refine(selectLeads(db).where(sought), query, {
    filters: { 'leads.status_id': query.status_id },
    sorts: {
      id: 'leads.id',
      title: { text: 'leads.title' },
      status: 'statuses.position',
      created_at: 'leads.created_at',
      next_step_on: 'leads.next_step_on',
    },
    defaultSort: { key: 'id', direction: 'desc' },
  });
  return paginateLong(db, matching, query, (rows) => rows.map((row) => presentLead(row, zone)));
}

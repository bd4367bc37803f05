// Which opportunities a request is about. The list and the board both choose through here.
import { sql, type Expression, type SqlBool } from 'kysely';
import { isDay } from '@shared/domain/calendar';
import { isDateTime } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { allOf, containsWord, everyWord, withinPeriod } from '../../db/lists';

type Condition = Expression<SqlBool>;
type Comparison = (type: string, value: string, zone: string) => Condition | false;

export const opportunityCode = (id: number): string => `OP-${String(id).padStart(4, '0')}`;

/** A code is found with or without its prefix and zeros. */
export const hasCode = (typed: string): Condition =>
  sql`opportunities.id = ${Number(/^(?:op-?)?(\d{1,9})$/i.exec(typed.trim())?.[1] ?? 0)}`;

const OPERATORS = new Map([
  ['equal', '='],
  ['gte', '>='],
  ['lte', '<='],
]);

const compared = (column: string, type: string, value: string | number): Condition | false =>
  OPERATORS.has(type) && sql<SqlBool>`${sql.ref(column)} ${sql.raw(OPERATORS.get(type) ?? '')} ${value}`;

const byNumber =
  (column: string): Comparison =>
  (type, value) =>
    /^\d{1,9}$/.test(value) && compared(column, type, Number(value));

const byText =
  (column: string): Comparison =>
  (type, value) =>
    type === 'like'
      ? everyWord(value.replaceAll(/^%|%$/g, ''), (word) => [containsWord(column, word)])
      : compared(column, type, value);

const byDay =
  (column: string): Comparison =>
  (type, value) =>
    isDay(value.slice(0, 10)) && compared(column, type, value.slice(0, 10));

const byInstant =
  (column: string): Comparison =>
  (type, value, zone) =>
    OPERATORS.has(type) &&
    (isDay(value) || isDateTime(value)) &&
    withinPeriod(column, { from: type === 'lte' ? null : value, to: type === 'gte' ? null : value }, zone);

const FIELDS = new Map<string, Comparison>([
  ['id', byNumber('opportunities.id')],
  ['code', (type, value) => (type === 'equal' || type === 'like') && hasCode(value.replaceAll('%', ''))],
  ['title', byText('opportunities.title')],
  ['notes', byText('opportunities.notes')],
  ['client_id', byNumber('opportunities.client_id')],
  ['current_status_id', byNumber('opportunities.current_status_id')],
  ['manager_id', byNumber('opportunities.manager_id')],
  ['contract_id', byNumber('opportunities.contract_id')],
  ['project_id', byNumber('opportunities.project_id')],
  ['products_sale_id', byNumber('opportunities.products_sale_id')],
  ['expected_date', byDay('opportunities.expected_date')],
  ['datetime', byInstant('opportunities.opened_at')],
  ['created_at', byInstant('opportunities.created_at')],
]);

function parseFilter(filter: string, zone: string): Condition {
  const [type = '', field = '', ...value] = filter.split('|');
  const condition = FIELDS.get(field.replace('opportunities.', ''))?.(type, value.join('|'), zone);
  if (condition) return condition;
  throw invalid(
    'filter',
    `Filtro inválido: ${filter}. Use equal, like, gte ou lte, e um dos campos ${[...FIELDS.keys()].join(', ')}`,
  );
}

export const matchesOpportunitySearch = (search: string | null | undefined): Condition =>
  everyWord(search, (word) => [
    hasCode(word),
    containsWord('opportunities.title', word),
    containsWord('opportunities.notes', word),
    containsWord('opportunities.company_name', word),
    sql`opportunities.client_id in (select id from clients where ${containsWord('name', word)})`,
  ]);

/** On `opportunities` alone. */
export function matchesSelection(
  { actor, zone }: SignedInScope,
  { mine, filter = [], search }: { mine?: number; filter?: string | string[]; search?: string | null },
): Condition {
  const conditions = [filter].flat().map((text) => parseFilter(text, zone));
  if (mine) {
    conditions.push(sql`(opportunities.manager_id in (select id from account_managers where user_id = ${actor.id})
      or opportunities.id in (select opportunity_id from opportunity_participants where user_id = ${actor.id}))`);
  }
  return allOf([...conditions, matchesOpportunitySearch(search)]);
}

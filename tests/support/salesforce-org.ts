import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from './http-stub';

type Row = Record<string, unknown>;
type Answer = { status: number; body: unknown };

const CREDENTIALS = { client_id: 'chave-de-teste', client_secret: 'segredo-de-teste' };
const PREFIXES = { Account: '001', Opportunity: '006', OpportunityLineItem: '00k' };
const CURSOR = /^\/services\/data\/v62\.0\/query\/(\d+)-(\d+)$/;

export const apiError = (status: number, errorCode: string, message = errorCode) => ({
  status,
  body: [{ message, errorCode }],
});

/** A Salesforce org, with as much of SOQL as we send. */
export async function startOrg() {
  const tables: Record<string, Row[]> = { Account: [], Opportunity: [], OpportunityLineItem: [] };
  const cursors: Row[][] = [];
  let clock = Date.parse('2026-01-01T12:00:00Z');
  let ids = 0;
  const state = {
    tokens: 0,
    validToken: '',
    rowsSent: 0,
    /** Runs before each page, and may hold it or answer in its place. */
    beforePage: (_offset: number): Answer | false | void | Promise<void> => undefined,
  };

  /** Each change is ten minutes after the last. */
  function change(row: Row, fields: Row = {}) {
    Object.assign(row, fields, {
      SystemModstamp: new Date((clock += 600_000)).toISOString().replace('Z', '+0000'),
    });
    rollUp(row);
    return row;
  }

  /** As in Salesforce, a change to a product makes its opportunity's amount the sum of them all. */
  function rollUp({ OpportunityId }: Row) {
    const deal = OpportunityId && tables.Opportunity.find(({ Id }) => Id === OpportunityId);
    if (!deal) return;
    const cents = tables.OpportunityLineItem.filter((line) => line.OpportunityId === OpportunityId)
      .map((line) =>
        Math.round(100 * Number(line.TotalPrice ?? Number(line.Quantity) * Number(line.UnitPrice))),
      )
      .reduce((sum, each) => sum + each, 0);
    change(deal as Row, { Amount: cents / 100 });
  }

  function remove(row: Row) {
    for (const rows of Object.values(tables)) if (rows.includes(row)) rows.splice(rows.indexOf(row), 1);
    rollUp(row);
  }

  function add(object: keyof typeof PREFIXES, fields: Row) {
    const row: Row = { Id: `${PREFIXES[object]}${String(++ids).padStart(12, '0')}AAA` };
    tables[object].push(row);
    return change(row, fields);
  }

  function select(soql: string) {
    const [, list, object] = /^SELECT (.+) FROM (\w+)/.exec(soql)!;
    const since = Date.parse(/SystemModstamp >= ([\dT:-]+Z)/.exec(soql)?.[1] ?? '1970');
    const listed = (id: unknown) => soql.includes(`'${String(id)}'`);
    const rows = tables[object]
      .filter((row) => !soql.includes('IsWon = true') || row.IsWon)
      .filter((row) => !soql.includes('OpportunityId IN') || listed(row.OpportunityId))
      .filter((row) => Date.parse(String(row.SystemModstamp)) >= since || listed(row.Id))
      .map((row): Row => ({
        ...row,
        Account: row.AccountId && tables.Account.find(({ Id }) => Id === row.AccountId),
      }));
    if (soql.includes('GROUP BY'))
      return [...new Set(rows.map((row) => row.StageName))].map((StageName) => ({ StageName }));
    const fields = list.split(', ').map((field) => field.split('.')[0]);
    return rows
      .slice(0, soql.endsWith('LIMIT 1') ? 1 : undefined)
      .map((row) => Object.fromEntries(fields.map((field) => [field, row[field] ?? null])));
  }

  function signIn(form: URLSearchParams) {
    const expected = { grant_type: 'client_credentials', ...CREDENTIALS };
    if (Object.entries(expected).some(([name, value]) => form.get(name) !== value))
      return { status: 400, body: { error: 'invalid_client', error_description: `invalid: ${form}` } };
    state.validToken = `token-${++state.tokens}`;
    return { status: 200, body: { access_token: state.validToken, instance_url: server.url } };
  }

  async function query({ pathname, searchParams }: URL, authorization?: string) {
    const soql = searchParams.get('q');
    const custom = soql?.match(/\w+__c/g)?.find((field) => field !== 'CNPJ__c');
    if (custom) return apiError(400, 'INVALID_FIELD', `No such column '${custom}' on entity 'Account'.`);
    const [cursor, offset] = soql
      ? [cursors.push(select(soql)) - 1, 0]
      : CURSOR.exec(pathname)!.slice(1).map(Number);
    const instead = await state.beforePage(offset);
    if (instead) return instead;
    if (authorization !== `Bearer ${state.validToken}`) return apiError(401, 'INVALID_SESSION_ID');
    // The second page is a short one.
    const records = cursors[cursor].slice(offset, offset + (offset === 2000 ? 137 : 2000));
    const next = offset + records.length;
    const done = next >= cursors[cursor].length;
    state.rowsSent += records.length;
    const nextRecordsUrl = done ? undefined : `/services/data/v62.0/query/${cursor}-${next}`;
    return { status: 200, body: { totalSize: cursors[cursor].length, done, nextRecordsUrl, records } };
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, server.url);
    const { status, body } =
      url.pathname === '/services/oauth2/token'
        ? signIn(new URLSearchParams(await text(request)))
        : await query(url, request.headers.authorization);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }

  const server = await listen((request, response) => void respond(request, response));

  return {
    ...server,
    state,
    tables,
    add,
    change,
    remove,
    settings: { url: server.url, ...CREDENTIALS, cnpj_field: 'CNPJ__c' },
  };
}

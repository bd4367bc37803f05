import {
  NONE,
  margins,
  type MarginFigures,
  type MarginGroup,
  type MarginRow,
  type RevenueSource,
} from '@shared/api/billing/margins';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { shareOf } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { HOUR } from '@shared/domain/time';
import { present } from '../../core/present';
import { can, type Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { NamedContract } from '../../work/contracts/named';
import { toldApart } from '../../work/reports/labels';
import { loadFacts, seesAllHours, type Facts, type Selection } from './facts';
import type { Place } from './work';

type Label = Pick<MarginRow, 'id' | 'name' | 'client'>;

const NAMES_OF_NONE = {
  client: 'Sem cliente',
  contract: 'Sem contrato',
  project: 'Sem projeto',
  user: 'Sem pessoa',
};

const percentOf = (part: number, whole: number): number | null =>
  whole > 0 ? Math.round((1000 * part) / whole) / 10 : null;

const amountOf = (rows: { amount: number }[]): number => sumOf(rows, ({ amount }) => amount);
const secondsOf = (rows: { seconds: number }[]): number => sumOf(rows, ({ seconds }) => seconds);

function costsOf({ work, spending }: Facts, revenue: number): MarginFigures['costs'] {
  const uncosted_seconds = secondsOf(work.filter(({ labor }) => labor === null));
  const labor = uncosted_seconds > 0 ? null : sumOf(work, (row) => row.labor ?? 0);
  const expenses = amountOf(spending);
  const margin = labor === null ? null : revenue - labor - expenses;
  const margin_percent = margin === null ? null : percentOf(margin, revenue);
  return { labor, uncosted_seconds, expenses, margin, margin_percent };
}

function figuresOf(scope: Scope, facts: Facts): MarginFigures {
  const { earnings, work, unpriced } = facts;
  const [revenue, seconds] = [amountOf(earnings), secondsOf(work)];
  const billed = amountOf(earnings.filter(({ line }) => line.billed));
  const ofServices = amountOf(earnings.filter(({ line }) => line.kind !== 'expense'));
  const billable = sumOf(work, (row) => row.billable);
  return {
    revenue,
    billed,
    unbilled: revenue - billed,
    seconds,
    unpriced_seconds: secondsOf(unpriced),
    hourly_price: seconds > 0 && ofServices >= 0 ? shareOf(ofServices, HOUR, seconds) : null,
    billable_percent: seesAllHours(scope) ? percentOf(billable, seconds) : null,
    costs: can(scope, 'costs.show') ? costsOf(facts, revenue) : null,
  };
}

async function loadLabels(
  scope: Scope,
  group: MarginGroup,
  ids: number[],
  contracts: NamedContract[],
): Promise<Label[]> {
  const { db } = scope;
  if (group === 'contract')
    return contracts.map(({ id, name, client_name }) => ({ id, name, client: client_name }));
  if (group === 'project') {
    const projects = await db
      .selectFrom('projects')
      .leftJoin('clients', 'clients.id', 'projects.client_id')
      .select(['projects.id', 'projects.name', 'clients.name as client'])
      .where(isAmong('projects.id', ids))
      .execute();
    return toldApart(scope, group, projects);
  }
  const named = await db.selectFrom(`${group}s`).select(['id', 'name']).where(isAmong('id', ids)).execute();
  return toldApart(
    scope,
    group,
    named.map((row) => ({ ...row, client: null })),
  );
}

/** The largest revenue first. */
export async function readMargins(
  scope: Scope,
  { group, ...selection }: Query<typeof margins.report>,
): Promise<Reply<typeof margins.report>> {
  const facts = await loadFacts(scope, selection);
  const byId = <Row extends Place>(rows: Row[]): Map<number, Row[]> =>
    Map.groupBy(rows, (row) => row[`${group}_id`]);
  const [earnings, work, unpriced] = [byId(facts.earnings), byId(facts.work), byId(facts.unpriced)];
  const spending = byId(can(scope, 'costs.show') ? facts.spending : []);
  const ids = [...new Set([...earnings.keys(), ...work.keys(), ...spending.keys()])];
  const labels = new Map(
    (await loadLabels(scope, group, ids, facts.contracts)).map((label) => [label.id, label]),
  );
  const data = ids.map((id) => ({
    ...(labels.get(id) ?? { id, name: id === NONE ? NAMES_OF_NONE[group] : `#${id}`, client: null }),
    ...figuresOf(scope, {
      earnings: earnings.get(id) ?? [],
      work: work.get(id) ?? [],
      spending: spending.get(id) ?? [],
      unpriced: unpriced.get(id) ?? [],
    }),
  }));
  return {
    first_month: facts.firstMonth,
    data: data.toSorted((a, b) => b.revenue - a.revenue || b.seconds - a.seconds || a.id - b.id),
    totals: figuresOf(scope, facts),
    lines_total: facts.linesTotal,
  };
}

/** Oldest first. */
export async function listSources(scope: Scope, selection: Selection): Promise<RevenueSource[]> {
  const { earnings } = await loadFacts(scope, selection);
  return [...Map.groupBy(earnings, ({ line }) => line)]
    .map(([line, parts]) =>
      present(margins.sources.response.entries.data.item, line, { share: amountOf(parts) }),
    )
    .toSorted((a, b) => a.month.localeCompare(b.month) || b.share - a.share);
}

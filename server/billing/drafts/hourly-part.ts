// What billable hours that count toward no contract put in a draft: a line for each month, project and rate.
import { sql } from 'kysely';
import type { Blocker } from '@shared/api/billing/drafts';
import { priceOfTime } from '@shared/domain/billing/prices';
import { formatDay, formatMonth, monthOf, type Day } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import { presentReference } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { loadContracts, type NamedContract } from '../../work/contracts/named';
import { loadRateFinder } from '../../work/projects/use';
import { hourlyKey, outsideTermKey, unratedKey } from '../covered/keys';
import { draftLine, isUnbilled, type DraftLine, type Period } from './period';

export interface HourlySlice {
  activity_id: number;
  day: Day;
  client_id: number;
  project_id: number | null;
  project_name: string | null;
  user_id: number;
  seconds: number;
  /** Outside the term of the contract that its project names, and not yet confirmed as hourly. */
  isOutsideTerm: boolean;
  rate: Row<'hourly_rates'> | undefined;
  /** Of the line or the blocker that it is in. */
  key: string;
}

const IS_OUTSIDE_TERM = sql<number>`case when named.client_id = slices.client_id and not exists (
  select 1 from contract_choices as choices
  where choices.activity_id = slices.activity_id and choices.day = slices.day
    and choices.project_id = slices.project_id and choices.contract_id is null) then 1 else 0 end`;

/** Oldest first. */
export async function loadHourlySlices(scope: Scope, period: Period): Promise<HourlySlice[]> {
  const rateOf = await loadRateFinder(scope);
  const rows = await scope.db
    .selectFrom('activity_slices as slices')
    .leftJoin('projects', 'projects.id', 'slices.project_id')
    .leftJoin('contracts as named', 'named.id', 'projects.contract_id')
    .select([
      'slices.activity_id',
      'slices.day',
      'slices.client_id',
      'slices.project_id',
      'slices.user_id',
      'slices.seconds',
    ])
    .select(['projects.name as project_name', IS_OUTSIDE_TERM.as('outside')])
    .where(isUnbilled(period))
    .where('slices.contract_id', 'is', null)
    .where(sql`(select billable from activities where id = slices.activity_id)`, '=', 1)
    .$narrowType<{ client_id: number }>()
    .orderBy('slices.day')
    .execute();
  return rows.map((row) => {
    const [rate, isOutsideTerm] = [rateOf(row), row.outside === 1];
    const key = isOutsideTerm
      ? outsideTermKey(row.project_id)
      : rate
        ? hourlyKey(row, rate.hourly_rate)
        : unratedKey(row);
    return { ...row, isOutsideTerm, rate, key };
  });
}

export const secondsOf = (slices: HourlySlice[]): number => sumOf(slices, ({ seconds }) => seconds);

export const isWithinTerm = ({ day }: { day: Day }, { start_date, finish_date }: NamedContract): boolean =>
  start_date <= day && day <= finish_date;

function blockerOf(own: HourlySlice[], contracts: NamedContract[]): Blocker {
  const { day, key: hours_key, project_id, project_name, isOutsideTerm } = own[0]!;
  const [project, seconds] = [presentReference(project_id, project_name), secondsOf(own)];
  const hours = `${formatExactly(seconds)} ${project ? `no projeto ${project.name}` : 'em tickets fora de contrato'}`;
  if (!isOutsideTerm || !project) {
    const message = `Falta o valor da hora para ${hours}, desde ${formatDay(day)}.`;
    return { code: 'no_rate', message, project, starts_on: day, seconds, hours_key };
  }
  return {
    code: 'outside_term',
    message: `Há ${hours} fora da vigência do contrato dele. Escolha um contrato para elas, ou confirme-as como horas avulsas.`,
    project,
    seconds,
    hours_key,
    contracts: contracts
      .filter((contract) => own.some((slice) => isWithinTerm(slice, contract)))
      .map(({ id, name }) => ({ id, name })),
  };
}

function lineOf(period: Period, own: HourlySlice[], rate: number): DraftLine {
  const { day, project_name, key: hours_key } = own[0]!;
  const [month, seconds] = [monthOf(day), secondsOf(own)];
  const description = `${project_name ?? 'Tickets'}: horas de ${formatMonth(month)}`;
  return draftLine(period, {
    kind: 'hours',
    description,
    month,
    seconds,
    rate,
    amount: priceOfTime(seconds, rate),
    hours_key,
  });
}

export interface HourlyPart {
  lines: DraftLine[];
  blockers: Blocker[];
  slices: HourlySlice[];
}

/** By client. */
export async function loadHourlyParts(scope: Scope, period: Period): Promise<Map<number, HourlyPart>> {
  const all = await loadHourlySlices(scope, period);
  const contracts = all.some(({ isOutsideTerm }) => isOutsideTerm)
    ? await loadContracts(scope, period.clientId, period.days)
    : [];
  const contractsOf = Map.groupBy(contracts, ({ client_id }) => client_id);
  const parts = new Map<number, HourlyPart>();
  for (const [clientId, slices] of Map.groupBy(all, ({ client_id }) => client_id)) {
    const part: HourlyPart = { lines: [], blockers: [], slices };
    const groups = [...Map.groupBy(slices, ({ key }) => key)].toSorted(([a], [b]) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );
    for (const [, own] of groups) {
      const { rate, isOutsideTerm } = own[0]!;
      if (rate && !isOutsideTerm) part.lines.push(lineOf(period, own, rate.hourly_rate));
      else part.blockers.push(blockerOf(own, contractsOf.get(clientId) ?? []));
    }
    parts.set(clientId, part);
  }
  return parts;
}

// What the reports of hours and of expenses share, so that a row or a file can be understood alone.
import { fold } from '@shared/domain/search';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { SheetColumn } from '../../platform/sheet';
import { periodOf, type HoursFilters } from '../ledger/filters';

interface Named {
  id: number | null;
  name: string;
}

function withSuffixWhereAlike<Row extends Named>(rows: Row[], suffixOf: (row: Row) => string): Row[] {
  const byName = Map.groupBy(rows, ({ name }) => fold(name));
  const isAlike = ({ id, name }: Row): boolean => id !== null && byName.get(fold(name))?.length !== 1;
  return rows.map((row) => (isAlike(row) ? { ...row, name: `${row.name} · ${suffixOf(row)}` } : row));
}

/** Projects named alike gain their client's name, and then their code; any other rows, their number. */
export async function toldApart<Row extends Named>(
  { db }: Scope,
  group: string,
  rows: Row[],
): Promise<Row[]> {
  if (group !== 'project') return withSuffixWhereAlike(rows, ({ id }) => `#${id}`);
  const projects = await db
    .selectFrom('projects')
    .leftJoin('clients', 'clients.id', 'projects.client_id')
    .select(['projects.id', 'projects.code', 'clients.name as client'])
    .where(
      isAmong(
        'projects.id',
        rows.map(({ id }) => id),
      ),
    )
    .execute();
  const byId = new Map<number | null, (typeof projects)[number]>(projects.map((row) => [row.id, row]));
  const withClients = withSuffixWhereAlike(rows, ({ id }) => byId.get(id)?.client ?? 'Interno');
  return withSuffixWhereAlike(withClients, ({ id }) => byId.get(id)?.code ?? '');
}

/** An export's last columns: each end of its period, unless that end is open. */
export function periodColumns(bounds: HoursFilters, zone: string): SheetColumn<unknown>[] {
  const { start, end } = periodOf(bounds, zone);
  return Object.entries({ De: start, Até: end && end - 1 }).flatMap(([header, instant]) =>
    instant === undefined ? [] : { header, kind: 'day', value: () => dayOf(instant, zone) },
  );
}

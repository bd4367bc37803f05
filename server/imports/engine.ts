// What the screens and the command line share: stage a file, then see or store its plan.
import type { ImportCounts, ImportOutcome } from '@shared/api/imports/imports';
import { audit, differences } from '../core/audit';
import type { Row } from '../core/records';
import type { Scope } from '../core/scope';
import { lockInstallation } from '../core/settings';
import { insertRows } from '../db/bulk';
import { endImport } from './changes';
import { stageClients } from './clients';
import { stageContacts } from './contacts';
import { reclaimMemory } from './heap';
import { stageHours } from './hours/stage';
import type { Plan, Planner, Report, Source } from './planning/plan';
import type { ImportRow } from './queries';

const STAGERS = { hours: stageHours, clients: stageClients, contacts: stageContacts };

const silent: Report = () => {};

/** The slow half: it reads the whole file, and touches no database. */
export async function stage(source: Source, zone: string, report = silent): Promise<Planner> {
  reclaimMemory(source.bytes);
  const planner = await STAGERS[source.kind](source, zone, report);
  reclaimMemory(source.bytes);
  return planner;
}

const finished = ({ outcome }: Plan): ImportOutcome => ({
  ...outcome,
  refused: outcome.refusals.length,
  refusals: outcome.refusals.toSorted((a, b) => a.line - b.line),
});

export const foresee = async (scope: Scope, planner: Planner): Promise<ImportOutcome> =>
  finished(await planner(scope, false));

/** Stores a running import within the caller's one transaction. `report` gets the share done, from 0 to 1. */
export async function publish(
  scope: Scope,
  running: ImportRow,
  planner: Planner,
  report = silent,
): Promise<ImportOutcome> {
  const { id: import_id, name, kind } = running;
  // Imports take turns, or two of one file would each find its rows new.
  await lockInstallation(scope.db);
  const plan = await planner(scope, true);
  const outcome = finished(plan);
  const records: Row<'import_records'>[] = [];
  await plan.store({
    ...scope,
    unaudited: true,
    importId: import_id,
    report: (rows) => report(rows / outcome.imported),
    note(table_name, record_id) {
      records.push({ import_id, table_name, record_id });
      return record_id;
    },
  });
  await insertRows(scope.db, 'import_records', records);
  await insertRows(
    scope.db,
    'import_refusals',
    outcome.refusals.map((refusal) => ({ import_id, ...refusal })),
  );

  const { imported, skipped, refused, seconds, created } = outcome;
  const counts: ImportCounts = { imported, skipped, refused, seconds, created };
  await endImport(scope, running, counts);
  const creations = Object.fromEntries(Object.entries(created).filter(([, count]) => count > 0));
  await audit(scope, {
    table: 'imports',
    id: import_id,
    action: 'create',
    changes: differences({}, { name, kind, imported, skipped, refused, ...creations }),
  });
  return outcome;
}

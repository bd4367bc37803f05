// What the screens and the command line share: stage a file, then see or store its plan.
import type { ImportSettings } from '@shared/api/imports/imports';
import { formatCount } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import { audit, differences } from '../core/audit';
import { assertConfirmed } from '../core/confirmed';
import { lockRecord, updateRecord, type Row } from '../core/records';
import type { Scope } from '../core/scope';
import { lockInstallation } from '../core/settings';
import { insertRows } from '../db/bulk';
import { billStager } from './billing/bills';
import { stageContracts } from './billing/contracts';
import { endImport } from './changes';
import { stageClients } from './clients';
import { stageContacts } from './contacts';
import { stageHours } from './hours/stage';
import { finished, type Outcome } from './planning/outcome';
import type { Planner, Publishing, Report, Source } from './planning/plan';
import type { ImportRow } from './queries';
import { stageTickets } from './tickets/stage';

const STAGERS = {
  hours: stageHours,
  clients: stageClients,
  contacts: stageContacts,
  contracts: stageContracts,
  receivables: billStager('receivables'),
  payables: billStager('payables'),
  tickets: stageTickets,
};

const silent: Report = () => {};

/** The slow half: it reads the whole file, and touches no database. */
export const stage = (source: Source, zone: string, report = silent): Promise<Planner> =>
  STAGERS[source.kind](source, zone, report);

export const foresee = async (scope: Scope, planner: Planner): Promise<Outcome> =>
  finished((await planner(scope, false)).outcome);

/** Stores a running import within the caller's one transaction. `report` gets the share done, from 0 to 1. */
export async function publish(
  scope: Scope,
  running: ImportRow,
  planner: Planner,
  report = silent,
): Promise<Outcome> {
  const { id: import_id, name, kind } = running;
  // Imports take turns, or two of one file would each find its rows new.
  await lockInstallation(scope.db);
  const plan = await planner(scope, true);
  const outcome = finished(plan.outcome);
  assertConfirmed((JSON.parse(running.settings) as ImportSettings).confirmed, [
    { name: 'imported', label: 'A importar', value: outcome.imported, format: formatCount },
    { name: 'updated', label: 'A atualizar', value: outcome.updated, format: formatCount },
    { name: 'seconds', label: 'Total de horas', value: outcome.seconds, format: formatExactly },
    { name: 'amount', label: 'Total em aberto', value: outcome.amount, format: formatMoney },
  ]);
  const records: Row<'import_records'>[] = [];
  const holds = new Map<string, Row<'import_holds'>>();
  const hold: Publishing['hold'] = (table_name, record_id, row_key, changes = {}) => {
    const text = Object.keys(changes).length > 0 ? JSON.stringify(changes) : null;
    holds.set(`${table_name} ${record_id}`, { import_id, table_name, record_id, row_key, changes: text });
  };
  await plan.store({
    ...scope,
    unaudited: true,
    importId: import_id,
    report: (rows) => report(rows / (outcome.imported + outcome.updated || Infinity)),
    hold,
    async amend(table, id, key, fields) {
      const isChanging = Object.values(fields).some((value) => value !== undefined);
      if (!isChanging) return hold(table, id, key);
      hold(table, id, key, differences(await lockRecord(scope, table, id), fields));
      await updateRecord({ ...scope, unaudited: true }, table, id, fields);
    },
    note(table_name, record_id) {
      records.push({ import_id, table_name, record_id });
      return record_id;
    },
  });
  await insertRows(scope.db, 'import_records', records);
  await insertRows(scope.db, 'import_holds', [...holds.values()]);
  await insertRows(
    scope.db,
    'import_refusals',
    outcome.refusals.map((refusal) => ({ import_id, ...refusal })),
  );

  const { imported, updated, skipped, refused, seconds, amount, created } = outcome;
  const counts = { imported, updated, skipped, refused, seconds, amount, created };
  await endImport(scope, running, counts);
  const creations = Object.fromEntries(
    Object.entries({ ...created, updated }).filter(([, count]) => count > 0),
  );
  await audit(scope, {
    table: 'imports',
    id: import_id,
    action: 'create',
    changes: differences({}, { name, kind, imported, skipped, refused, ...creations }),
  });
  return outcome;
}

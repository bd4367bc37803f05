import { addDays, addMonths, monthOf } from '@shared/domain/calendar';
import type { ContractPeriod } from '@shared/domain/contract-cycle';
import type { Scope } from '../../core/scope';
import { createContract } from '../../work/contracts/changes';
import { saveEntry } from '../../work/contracts/history';
import { updateProject } from '../../work/projects/changes';
import { backThen, daysAgo } from '../kit/helpers';

const [SUPPORT, CONSULTING, DEVELOPMENT] = [1, 2, 3];

const CONTRACTS: {
  client: number;
  type_id: number;
  period: ContractPeriod;
  hours_qty: number;
  project?: string;
  /** The quota agreed from the contract's tenth month on. */
  raisedTo?: number;
}[] = [
  { client: 0, type_id: SUPPORT, period: 'M', hours_qty: 10 },
  { client: 1, type_id: SUPPORT, period: 'M', hours_qty: 120, project: 'Sustentação do WMS' },
  { client: 2, type_id: SUPPORT, period: 'T', hours_qty: 40 },
  { client: 3, type_id: DEVELOPMENT, period: 'C', hours_qty: 1200, project: 'Portal do cooperado' },
  {
    client: 5,
    type_id: CONSULTING,
    period: 'M',
    hours_qty: 100,
    raisedTo: 120,
    project: 'Integração fiscal',
  },
  { client: 0, type_id: DEVELOPMENT, period: 'A', hours_qty: 600, project: 'Implantação do ERP' },
];

export async function fillContracts(scope: Scope): Promise<void> {
  const clients = await scope.db.selectFrom('clients').select('id').orderBy('id').execute();
  const projects = await scope.db.selectFrom('projects').select(['id', 'name']).execute();
  const start_date = `${monthOf(daysAgo(scope, 92))}-01`;
  const term = { start_date, finish_date: addDays(addMonths(start_date, 12), -1) };
  const then = backThen(scope, 92);
  for (const { client, project, raisedTo, ...fields } of CONTRACTS) {
    const contract_id = await createContract(then, {
      ...fields,
      ...term,
      client_id: clients[client]?.id ?? 0,
    });
    if (raisedTo)
      await saveEntry(scope, contract_id, { starts_on: addMonths(start_date, 9), hours_qty: raisedTo });
    const charged = projects.find(({ name }) => name === project);
    if (charged) await updateProject(then, charged.id, { contract_id });
  }
}

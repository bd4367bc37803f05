import { clients } from '@shared/api/catalog/clients';
import { accounts, accountTypes } from '@shared/api/finance/accounts';
import { roles } from '@shared/api/people/roles';
import { users } from '@shared/api/people/users';
import { activities } from '@shared/api/work/activities';
import { activityTypes, TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import { contracts } from '@shared/api/work/contracts';
import { expenseTypes } from '@shared/api/work/expense-types';
import { expenses } from '@shared/api/work/expenses';
import { projects } from '@shared/api/work/projects';
import type { DesktopApp } from '../kit/desktop-app';

export const FINANCE = { email: 'financeiro@example.com', password: 'senha-de-teste' };

/**
 * A company that has never billed, with November 2026's work: 26:50 and an expense on Alfa's contract of
 * 20 hours, and hourly work for Beta (10:00) and for Gama (2:00).
 */
export async function addNovember({ api }: DesktopApp) {
  const role = (await api(roles.list, { query: { search: 'Financeiro' } })).data[0]!;
  await api(users.create, { body: { name: 'Fabiana Fictícia', role_id: role.id, ...FINANCE } });
  const accountType = (await api(accountTypes.list, { query: {} })).data[0]!;
  await api(accounts.create, { body: { name: 'Conta corrente', company_id: 1, type_id: accountType.id } });
  const type = (await api(activityTypes.list, { query: {} })).data.find(({ id }) => id !== TICKET_TYPE_ID)!;

  async function addProject(name: string, client_id: number, spans: string[][], contract_id?: number) {
    const body = { name, client_id, contract_id, status_id: type.status_id ?? 1 };
    const { id } = await api(projects.create, { body });
    for (const [day, start, end] of spans)
      await api(activities.create, {
        body: {
          project_id: id,
          type_id: type.id,
          description: `${name}, dia ${day}`,
          timestamp_start: `2026-11-${day} ${start}:00`,
          timestamp_end: `2026-11-${day} ${end}:00`,
        },
      });
    return id;
  }
  const addClient = async (name: string) =>
    (await api(clients.create, { body: { name, kind: 'foreign' } })).id;

  const alfa = await addClient('Alfa Fictícia');
  const term = { start_date: '2026-11-01', finish_date: '2027-12-31' };
  const contract = await api(contracts.create, {
    body: { client_id: alfa, type_id: 1, hours_qty: 20, period: 'M', ...term },
  });
  const days = [
    ['09', '09:00', '18:00'],
    ['10', '09:00', '18:00'],
    ['11', '09:00', '17:50'],
  ];
  const project_id = await addProject('Sustentação', alfa, days, contract.id);
  const taxi = await api(expenseTypes.create, { body: { name: 'Táxi do teste', active: 1 } });
  const center = (await api(expenses.centers, { query: {} })).data[0]!;
  await api(expenses.create, {
    body: {
      type_id: taxi.id,
      center_id: center.id,
      description: 'Táxi até o cliente',
      date: '2026-11-10',
      amount: 100,
      project_id,
    },
  });
  await addProject('Portal', await addClient('Beta Fictícia'), [['12', '08:00', '18:00']]);
  await addProject('Auditoria', await addClient('Gama Fictícia'), [['13', '09:00', '11:00']]);
  return { contractId: contract.id };
}

import { HOUR } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { createProject, updateProject } from '../../work/projects/changes';
import { actingAs, backThen, peopleIn } from '../kit/helpers';
import { createRandom } from '../kit/random';

const [ONGOING, PLANNING, ACCEPTANCE, PAUSED, DONE] = [1, 2, 3, 4, 5];

const PROJECTS: { name: string; client: number; age: number; status: number; reason?: string }[] = [
  {
    name: 'Implantação do ERP',
    client: 0,
    age: 180,
    status: ONGOING,
    reason: 'Escopo aprovado pela diretoria',
  },
  { name: 'Sustentação do WMS', client: 1, age: 160, status: ONGOING, reason: 'Contrato assinado' },
  { name: 'Prontuário eletrônico', client: 2, age: 140, status: ACCEPTANCE, reason: 'Entregue para testes' },
  { name: 'Portal do cooperado', client: 3, age: 120, status: ONGOING, reason: 'Protótipo validado' },
  { name: 'Migração para a nuvem', client: 7, age: 110, status: DONE, reason: 'Termo de aceite assinado' },
  { name: 'Painéis de obras', client: 4, age: 75, status: PAUSED, reason: 'Aguardando orçamento do cliente' },
  { name: 'Integração fiscal', client: 5, age: 44, status: ONGOING, reason: 'Acessos liberados' },
  { name: 'Aplicativo de entregas', client: 1, age: 30, status: ONGOING, reason: 'Equipe alocada' },
  { name: 'Matrícula on-line', client: 6, age: 14, status: PLANNING },
  { name: 'Previsão de demanda', client: 0, age: 4, status: PLANNING },
];

const BUDGETS: Record<string, { budget_seconds: number } | { budget_amount: number }> = {
  'Prontuário eletrônico': { budget_amount: 9_000_000 },
  'Portal do cooperado': { budget_seconds: 1200 * HOUR },
  'Aplicativo de entregas': { budget_seconds: 160 * HOUR },
};

export async function fillProjects(scope: Scope): Promise<void> {
  const random = createRandom(40);
  const clients = await scope.db.selectFrom('clients').select('id').orderBy('id').execute();
  const teams = await scope.db.selectFrom('teams').select('id').orderBy('id').limit(2).execute();
  const owners = await peopleIn(scope, 'admin', 'manager');
  for (const { name, client, age, status, reason } of PROJECTS) {
    const owner = random.pick(owners);
    const asOwner = actingAs(scope, owner);
    const id = await createProject(backThen(asOwner, age, 9 + random.between(0, 480) / 60), {
      name,
      client_id: clients[client]?.id ?? 0,
      status_id: PLANNING,
      owner_id: owner.id,
      teams: [random.pick(teams).id],
      ...BUDGETS[name],
    });
    if (reason)
      await updateProject(backThen(asOwner, Math.floor(age / 2)), id, { status_id: status }, reason);
  }
}

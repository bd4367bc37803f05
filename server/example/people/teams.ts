import { idsOf } from '@shared/domain/rows';
import { insertRecord, replaceLinks } from '../../core/records';
import type { Scope } from '../../core/scope';
import { TEAM_MEMBERS } from '../../people/teams/queries';
import { backThen, peopleIn } from '../kit/helpers';

export async function fillTeams(scope: Scope): Promise<void> {
  const leads = await peopleIn(scope, 'manager');
  const consultants = await peopleIn(scope, 'consultant');
  const teams = [
    {
      name: 'Implantação',
      description: 'Projetos e integrações',
      members: [...leads, ...consultants.slice(0, 3)],
    },
    {
      name: 'Suporte',
      description: 'Atendimento e sustentação',
      members: [...leads, ...consultants.slice(2)],
    },
    {
      name: 'Escritório',
      description: 'Direção, vendas e finanças',
      members: await peopleIn(scope, 'admin', 'sales', 'finance'),
    },
  ];
  const then = backThen(scope, 92);
  for (const { members, ...team } of teams) {
    const { id } = await insertRecord(then, 'teams', team);
    await replaceLinks(then, TEAM_MEMBERS, id, idsOf(members));
  }
}

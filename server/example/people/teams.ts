import { idsOf } from '@shared/domain/rows';
import { insertRecord, replaceLinks } from '../../core/records';
import { backThen, peopleIn, type ExampleStep } from '../kit';
import { TEAM_MEMBERS } from '../../people/teams/queries';

export const example: ExampleStep = {
  order: 30,
  async fill(scope) {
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
  },
};

import { TICKET_STATUS } from '@shared/api/support/tickets';
import { MINUTE } from '@shared/domain/time';
import { insertRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { roleId } from '../../people/roles/queries';
import { lockTicket } from '../../support/tickets/access';
import { createTicket, updateTicket } from '../../support/tickets/changes';
import { addInteraction } from '../../support/tickets/interactions/changes';
import { lockActivity, updateActivity } from '../../work/activities/changes';
import { actingAs, backThen, peopleIn } from '../kit/helpers';
import { createRandom } from '../kit/random';

const { open, closed, onHold } = TICKET_STATUS;

/** Client, days ago, priority, final status (none: still new), title and description. */
const TICKETS: [number, number, number, number | null, string, string][] = [
  [
    0,
    58,
    2,
    closed,
    'Nota fiscal rejeitada na transmissão',
    'As notas da filial voltam com rejeição desde ontem.',
  ],
  [
    1,
    44,
    3,
    closed,
    'Coletor não lê etiquetas do galpão 2',
    'Os coletores apitam, mas não registram a leitura.',
  ],
  [
    2,
    35,
    1,
    closed,
    'Acesso para a nova recepcionista',
    'Precisamos de um usuário com o perfil da recepção.',
  ],
  [0, 21, 3, closed, 'Estoque diverge do inventário', 'O saldo de três itens não confere com a contagem.'],
  [3, 16, 2, onHold, 'Boleto com vencimento errado', 'A segunda via sai com o vencimento do mês anterior.'],
  [0, 11, 2, open, 'Relatório de vendas está lento', 'O fechamento semanal leva mais de dez minutos.'],
  [1, 9, 4, open, 'Integração com a transportadora parou', 'Nenhuma coleta foi enviada desde as 7h.'],
  [
    2,
    8,
    2,
    open,
    'Prescrição sai cortada na impressora',
    'A última linha some quando há mais de oito itens.',
  ],
  [
    0,
    4,
    1,
    onHold,
    'Incluir centro de custo na requisição',
    'Gostaríamos de escolhê-lo ao criar a requisição.',
  ],
  [5, 2, 3, null, 'Cupom não fecha no caixa 4', 'O caixa trava ao finalizar vendas com dois cartões.'],
  [0, 1, 2, null, 'Dúvida sobre o cálculo do frete', 'Como o sistema rateia o frete entre os itens?'],
];

/** Someone who only writes by e-mail, where the client has no user yet. */
async function requesterOf(
  scope: Scope,
  client: Row<'clients'>,
  password_hash: string,
): Promise<Row<'users'>> {
  const known = (await peopleIn(scope, 'client')).find((user) => user.client_id === client.id);
  return (
    known ??
    insertRecord(scope, 'users', {
      name: `Contato ${client.trading_name}`,
      email: `contato@${client.email_domains}`,
      password_hash,
      role_id: await roleId(scope.db, 'client'),
      client_id: client.id,
      active: 0,
    })
  );
}

/** Turns the executor's next block of work into hours on the ticket, so that their days keep their length. */
async function workOn(scope: Scope, ticket: Row<'tickets'>, executor: Row<'users'>): Promise<number> {
  const block = await scope.db
    .selectFrom('activities')
    .select(['id', 'ended_at'])
    .where('user_id', '=', executor.id)
    .where('ticket_id', 'is', null)
    .where('started_at', '>', ticket.created_at)
    .orderBy('started_at')
    .executeTakeFirst();
  if (block)
    await updateActivity(scope, await lockActivity(scope, block.id), {
      ticket_id: ticket.id,
      description: ticket.title,
    });
  return block?.ended_at ?? ticket.created_at;
}

export async function fillTickets(scope: Scope, passwordHash: string): Promise<void> {
  const random = createRandom(52);
  const clients = await scope.db.selectFrom('clients').selectAll().orderBy('id').execute();
  const teams = await scope.db.selectFrom('teams').select('id').orderBy('id').limit(2).execute();
  const consultants = await peopleIn(scope, 'consultant');
  for (const [index, [place, age, priority_id, status_id, title, text]] of TICKETS.entries()) {
    const [client, executor] = [clients[place], consultants[index % consultants.length]];
    if (!client || !executor) continue;
    const then = backThen(scope, age, 8 + random.between(0, 240) / 60);
    const requester = await requesterOf(then, client, passwordHash);
    const ticket = await createTicket(actingAs(then, requester), {
      title,
      description: `<p>${text}</p>`,
      priority_id,
      client_id: client.id,
      user_id: requester.id,
      status_id: TICKET_STATUS.new,
    });
    if (status_id === null) continue;

    const worked = await workOn(scope, ticket, executor);
    const after = (minutes: number, author: Row<'users'>) =>
      actingAs({ ...scope, now: Math.min(scope.now, worked + minutes * MINUTE) }, author);
    const say = async (
      minutes: number,
      author: Row<'users'>,
      words: string,
      internal: 0 | 1 = 0,
    ): Promise<unknown> =>
      addInteraction(after(minutes, author), await lockTicket(scope, ticket.id), {
        text: `<p>${words}</p>`,
        internal,
      });
    await updateTicket(after(1, executor), ticket, {
      status_id: open,
      assignee_id: executor.id,
      team_id: random.pick(teams).id,
    });
    await say(2, executor, 'Analisamos o caso e aplicamos um ajuste. Pode conferir, por favor?');
    await say(
      5,
      executor,
      'A causa foi um parâmetro alterado na última atualização. Vale rever nos outros clientes.',
      1,
    );
    await say(
      70,
      requester,
      status_id === closed ? 'Funcionou, obrigado!' : 'Vou testar com a equipe e retorno.',
    );
    await updateTicket(after(90, executor), await lockTicket(scope, ticket.id), { status_id });
  }
}

import type { Score } from '@shared/api/support/ticket-ratings';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { insertRecord, updateRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

const SAVED_REPLIES = {
  'Pedir mais detalhes':
    'Para avançarmos no ticket #{{ numero }}, pode enviar uma imagem da tela e o horário em que o erro ocorreu?',
  'Problema resolvido': 'Resolvemos “{{ titulo }}”. Se ainda faltar algo, basta responder.',
  'Em análise': 'Já estamos analisando o caso, e voltamos assim que houver novidade.',
};

const RATINGS: [Score, string | null][] = [
  [3, 'Resolveram no mesmo dia.'],
  [3, null],
  [2, 'Funcionou, mas tive de explicar duas vezes.'],
  [3, null],
];

export async function fillAnswering(scope: Scope): Promise<void> {
  for (const [name, words] of Object.entries(SAVED_REPLIES)) {
    const text = `<p>Olá, {{ primeiro_nome }}.</p><p>${words}</p><p>{{ autor }}</p>`;
    await insertRecord(backThen(scope, 60), 'saved_replies', { name, text });
  }
  const closed = await scope.db
    .selectFrom('tickets')
    .select(['id', 'user_id', 'client_id', 'updated_at'])
    .where('status_id', '=', TICKET_STATUS.closed)
    .orderBy('id')
    .execute();
  for (const [index, [rating, rating_comment]] of RATINGS.entries()) {
    const ticket = closed[index];
    if (!ticket) continue;
    const then = { ...scope, now: ticket.updated_at };
    await updateRecord(then, 'tickets', ticket.id, { rating, rating_comment, rated_by: ticket.user_id });
    if (index === 0) await updateRecord(then, 'clients', ticket.client_id, { shows_quota: 1 });
  }
}

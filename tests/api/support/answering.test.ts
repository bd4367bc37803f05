import { expect, test } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { users } from '@shared/api/people/users';
import { ownQuotas } from '@shared/api/support/own-quotas';
import { savedReplies } from '@shared/api/support/saved-replies';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { ticketRequesters } from '@shared/api/support/ticket-requesters';
import { createClient } from '../../support/builders';
import { H, officeForFile } from '../../support/hours-office';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';

const { server, admin, consultant } = await officeForFile();
const staff = await consultant('Bruno Exemplo');

test("a saved reply is filled with a ticket's values as text, and refuses a placeholder that it lacks", async () => {
  const { id: client_id } = await createClient(admin, { name: 'A & B' });
  const requester = await server.signedIn('client', { client_id, name: 'Ana Exemplo' });
  const ticket = await openTicket(requester, client_id, { title: '<b>{{ autor }}</b>' });
  const save = (name: string, text: string) => staff.send(savedReplies.create, { body: { name, text } });
  const { body: saved } = await save(
    'Olá',
    '<p>{{ primeiro_nome }} ({{ cliente }}), #{{ numero }} {{ titulo }}. {{ autor }}</p><script>x()</script>',
  );
  const filled = () => staff.call(savedReplies.filled, { params: { id: ticket.id, replyId: saved.id } });
  expect((await filled()).text).toBe(
    `<p>Ana (A &amp; B), #${ticket.id} &lt;b&gt;{{ autor }}&lt;/b&gt;. Bruno Exemplo</p>`,
  );

  for (const [name, text, cause] of [
    ['Outra', '<p>{{ senha }}</p>', 'não existe'],
    ['Outra', '<p>{{ numero }</p>', 'incompleto'],
    ['Olá', '<p>Oi</p>', 'já está em uso'],
  ])
    expect(JSON.stringify((await save(name, text)).body)).toContain(cause);

  await staff.call(savedReplies.update, { params: saved, body: { text: '<p>{{ solicitante }}</p>' } });
  expect((await filled()).text).toBe('<p>Ana Exemplo</p>');
  expect((await staff.call(savedReplies.list, { query: { search: 'ola' } })).total).toBe(1);
  await staff.call(savedReplies.remove, { params: saved });
  expect((await staff.send(savedReplies.show, { params: saved })).status).toBe(404);
});

test('a contact becomes a requester who is mailed and cannot sign in, once', async () => {
  const [{ id: client_id }, other] = [await createClient(admin), await createClient(admin)];
  const add = (display_name: string, email: string, of = client_id) =>
    admin.call(contacts.create, { body: { display_name, email, client_id: of } });
  const choose = ({ id }) => staff.send(ticketRequesters.userOf, { body: { client_id, contact_id: id } });
  const contact = await add('Carla Exemplo', 'Carla@example.com');
  const member = await server.signedIn('client', { client_id });
  const twin = await add('Já usuária', member.email.toUpperCase());
  const foreign = await add('De outro', 'outro@example.com', other.id);
  expect((await staff.call(ticketRequesters.contacts, { query: { client_id } })).data).toEqual([
    { id: contact.id, name: 'Carla Exemplo', email: 'Carla@example.com' },
  ]);

  const { body: user } = await choose(contact);
  expect((await choose(contact)).body).toEqual(user);
  expect(await admin.call(users.show, { params: user })).toMatchObject({ client_id, active: 0 });
  const ticket = await openTicket(staff, client_id, { user_id: user.id });
  expect((await staff.call(ticketCopies.list, { params: ticket })).requester).toMatchObject({
    email: 'carla@example.com',
    mailed: true,
  });

  await admin.call(users.update, { params: member, body: { active: 0 } });
  const outsider = await server.signedIn('client', { client_id: other.id });
  for (const [refused, cause] of [
    [foreign, 'não é do cliente'],
    [twin, 'foi desativado'],
    [await add('Sem e-mail', 'não tem'), 'é inválido'],
    [await add('Alheia', outsider.email), 'outro cliente'],
  ] as const)
    expect(JSON.stringify((await choose(refused)).body)).toContain(cause);
});

test("a client's users see the hours of its contracts in force, only once that is switched on", async () => {
  const [client, other] = [await createClient(admin), await createClient(admin, { shows_quota: 1 })];
  const { id } = await createContract(admin, client.id);
  await createContract(admin, client.id, { finish_date: '2026-12-14' });
  await createContract(admin, client.id, { start_date: '2026-12-16' });
  await createContract(admin, other.id);
  const user = await server.signedIn('client', { client_id: client.id });
  const ticket = await openTicket(user, client.id);
  await logTicketHours(staff, ticket.id, '2026-12-10 09:00:00', '2026-12-10 12:00:00');
  expect((await user.call(ownQuotas.list)).data).toEqual([]);

  await admin.call(clients.update, { params: client, body: { shows_quota: 1 } });
  expect((await user.call(ownQuotas.list)).data).toEqual([
    { id, type: 'Suporte', product: null, from: '2026-12-01', to: '2026-12-31', quota: 10 * H, spent: 3 * H },
  ]);
  expect((await staff.call(ownQuotas.list)).data).toEqual([]);
});

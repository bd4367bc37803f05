import { expect, test } from 'vitest';
import { contacts } from '@shared/api/catalog/contacts';
import { users } from '@shared/api/people/users';
import { board } from '@shared/api/sales/board';
import { leads } from '@shared/api/sales/leads';
import { opportunities } from '@shared/api/sales/opportunities';
import { nextSteps } from '@shared/api/sales/prospects';
import { salesDesk } from '../../support/deals';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-29 12:00:00');
const { admin, seller, client, createOpportunity } = await salesDesk(server);
const CONTACT = {
  contact_name: 'Bruno Fictício',
  contact_email: 'bruno@example.com',
  contact_phone: '11 5555-0100',
};

const addLead = (fields = {}, api = seller) =>
  api.call(leads.create, { body: { title: 'Suporte', status_id: 1, ...fields } });
const contactsOfClient = async () =>
  (await seller.call(contacts.list, { query: { client_id: client.id } })).data;
const stepsOf = async (api, query = {}) =>
  (await api.call(nextSteps, { query })).data.map(({ next_step }) => next_step);

test("a lead's contact and step follow it, and the contact reaches the client once", async () => {
  const typed = { ...CONTACT, company_name: 'Padaria Nova', next_step: 'Ligar', next_step_on: '2027-01-05' };
  const lead = await addLead(typed);
  const params = await seller.call(leads.convert, { params: lead });
  expect(params).toMatchObject({ ...typed, client_id: null });
  expect(await seller.call(leads.show, { params: lead })).toMatchObject({ ...CONTACT, next_step: null });
  expect((await seller.call(board.cards, { query: { search: 'padaria' } })).data).toMatchObject([
    { company_name: 'Padaria Nova', next_step: 'Ligar', next_step_on: '2027-01-05' },
  ]);
  for (const body of [
    { client_id: client.id },
    { contact_name: 'Bruno F.' },
    { next_step: null, next_step_on: null },
  ])
    await seller.call(opportunities.update, { params, body });

  const again = await seller.call(leads.convert, {
    params: await addLead({ ...CONTACT, company_name: 'otica sao jose' }),
  });
  expect(again.client_id).toBe(client.id);
  expect(await contactsOfClient()).toMatchObject([
    { display_name: 'Bruno Fictício', email: 'bruno@example.com', phone_main: '11 5555-0100' },
  ]);
});

test.each([
  [{ next_step: 'Ligar' }, 'next_step_on'],
  [{ next_step_on: '2027-01-05' }, 'next_step'],
  [{ contact_email: 'bruno' }, 'contact_email'],
])('%o is refused', async (fields, field) => {
  expect(await seller.faults(leads.update, { params: await addLead(), body: fields })).toHaveProperty(field);
  expect(
    await seller.faults(opportunities.update, { params: await createOpportunity(), body: fields }),
  ).toHaveProperty(field);
});

test('each person gets their own live steps, and those of whoever left', async () => {
  const colleague = await server.signedIn('sales');
  const step = (next_step: string, next_step_on: string) => ({ next_step, next_step_on });
  await addLead(step('Amanhã', '2026-12-30'));
  await addLead({ ...step('Descartado', '2026-12-01'), status_id: 5 });
  await createOpportunity({ ...step('Perdida', '2026-12-01'), current_status_id: 6 });
  await addLead(step('Do colega', '2026-12-28'), colleague);
  await colleague.call(opportunities.update, {
    params: await createOpportunity(),
    body: step('Hoje', '2026-12-29'),
  });

  expect(await stepsOf(seller)).toEqual(['Hoje', 'Amanhã']);
  expect(await stepsOf(colleague)).toEqual(['Do colega', 'Hoje']);
  await admin.call(users.update, { params: { id: colleague.id }, body: { active: 0 } });
  expect(await stepsOf(seller, { due: 1 })).toEqual(['Do colega', 'Hoje']);
});

import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { ticketMerge } from '@shared/api/support/ticket-merge';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { button, field, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';

/** In the example data: new, of the first client. */
const FREIGHT = { id: 11, title: 'Dúvida sobre o cálculo do frete' };

test("a contact's duplicate is merged, and answered with a saved reply while a colleague writes", async ({
  openExample,
}) => {
  const { page, goTo, api, signInAs } = await openExample('consultant');
  await goTo('/tickets/create?client_id=1');
  await fill(page, { Título: 'Frete errado', Descrição: 'Ligou de novo' });
  await pick(page, 'Solicitante', 'Fulana');
  await pick(page, 'Prioridade', 'Alta');
  await button(page, 'Criar').click();
  await link(page, 'Frete errado').click();

  await button(page, 'Unir').click();
  await pick(page, 'Ticket que fica', 'cálculo do frete');
  await expect(page.getByText('Passam para ele a descrição')).toBeVisible();
  await screenshot(page, 'merge');
  await button(page.getByRole('dialog'), 'Unir').click();
  await expect(page.getByRole('heading', { name: FREIGHT.title })).toBeVisible();
  await expect(page.getByRole('article')).toContainText(/Fulana de Tal.*Frete errado.*Ligou de novo/s);

  await goTo('/preferences');
  await field(page, 'Perguntar pelo tempo ao responder').uncheck({ force: true });
  await screenshot(page, 'preferences');
  await goTo(`/tickets/${FREIGHT.id}`);
  await button(page, 'Resposta pronta').click();
  await expect(page.getByRole('option')).toHaveCount(3);
  await screenshot(page, 'saved-replies');
  await page.keyboard.type('resolv');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Interação')).toHaveValue(new RegExp(`Resolvemos “${FREIGHT.title}”`));
  await expect(field(page, 'Interação')).toBeFocused();

  const params = { id: FREIGHT.id };
  await signInAs('admin');
  await api(ticketInteractions.create, { params, body: { text: '<p>Já expliquei por telefone</p>' } });
  await signInAs('consultant');
  await goTo(`/tickets/${FREIGHT.id}`);
  await expect(page.getByText('depois que você começou a responder')).toBeVisible();
  await screenshot(page, 'crossing');
  await button(page, 'Enviar e fechar').click();
  await button(page, 'Ler antes').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('article')).toHaveCount(2);
  await button(page, 'Enviar e fechar').click();
  await expect(page.getByRole('article').first()).toContainText('Resolvemos');
  expect((await api(tickets.show, { params })).status_id).toBe(TICKET_STATUS.closed);
});

test('a ticket is given to a contact, and a merged one leads on with its unsent draft', async ({
  openExample,
}) => {
  const { page, goTo, api } = await openExample('consultant');
  await goTo(`/tickets/${FREIGHT.id}/edit`);
  await expect(field(page, 'Solicitante')).toHaveValue('Clara Imaginária');
  await pick(page, 'Solicitante', 'Fulana');
  await button(page, 'Atualizar').click();
  await expect(page.getByRole('complementary', { name: 'Detalhes' })).toContainText('Fulana de Tal');

  await field(page, 'Interação').fill('Quase pronto');
  await api(ticketMerge.merge, { params: { id: FREIGHT.id }, body: { into_id: 6 } });
  await page.reload();
  await expect(page.getByRole('region', { name: 'Seu rascunho' })).toContainText('Quase pronto');
  await screenshot(page, 'merged');
  await link(page, 'Abrir o ticket #6').click();
  await expect(page.getByText(`Abertura do ticket #${FREIGHT.id}`)).toBeVisible();
});

test('the ticket that stays is found however old it is', async ({ openExample }) => {
  const { page, goTo, api } = await openExample('consultant');
  const { client_id, user_id } = await api(tickets.show, { params: { id: FREIGHT.id } });
  let id = 0;
  for (let count = 0; count <= 100; count++) {
    const body = { client_id, user_id, title: 'Recente', description: 'Oi', priority_id: 2, status_id: 1 };
    ({ id } = await api(tickets.create, { body }));
  }
  await goTo(`/tickets/${id}/show`);
  await button(page, 'Unir').click();
  await pick(page, 'Ticket que fica', 'cálculo do frete');
  await field(page, 'Ticket que fica').fill('recente');
  await expect(page.getByRole('option').first()).toContainText('Recente');
  await page.getByRole('heading', { name: 'Unir a outro ticket' }).click();
  await expect(field(page, 'Ticket que fica')).toHaveValue(`#${FREIGHT.id} - ${FREIGHT.title}`);
  await button(page.getByRole('dialog'), 'Unir').click();
  await expect(page.getByRole('heading', { name: FREIGHT.title })).toBeVisible();
});

test('tickets move in from a spreadsheet, and out again', async ({ openExample }) => {
  const { page, goTo } = await openExample('manager');
  await goTo('/tickets');
  await link(page, 'Importar').click();
  await expect(page.getByText('Ninguém recebe e-mail.')).toBeVisible();
  const rows = [
    'ID;Assunto;Empresa;Solicitante;E-mail;Situação;Responsável;Aberto em',
    '71;Balança descalibrada;Ótica Inventada;Rita;rita@otica.example;Resolvido;Quem Saiu;13/03/2025 09:30',
  ];
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tickets.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await field(page, 'Criar os clientes que faltam').check();
  await expect(button(page, 'Importar 1 ticket')).toBeEnabled();
  await screenshot(page, 'import');
  await button(page, 'Importar 1 ticket').click();
  await button(page, 'Desfazer').click();
  await expect(page.getByRole('dialog')).toContainText('1 ticket, 1 usuário inativo e 1 cliente');
  await button(page.getByRole('dialog'), 'Desfazer').click();
  await expect(page.getByText('Esta importação foi desfeita')).toBeVisible();
});

test('a saved reply is written with placeholders, and the report shows ratings', async ({ openExample }) => {
  const { page, goTo } = await openExample('manager');
  await page.setViewportSize({ width: 1024, height: 640 });
  await goTo('/saved-replies/create');
  await fill(page, { Nome: 'Saudação', Texto: 'Bom dia, ' });
  await page.getByRole('button', { name: 'primeiro_nome' }).click();
  await screenshot(page, 'saved-reply-form');
  await button(page, 'Criar').click();
  await link(page, 'Saudação').click();
  await expect(page.getByText('Bom dia, {{ primeiro_nome }}')).toBeVisible();

  await goTo('/tickets-report');
  await expect(page.getByRole('group', { name: 'Avaliações' })).toContainText(/Bom.*100%/);
  await screenshot(page, 'report');
  await pick(page, 'Avaliação', 'Bom');
  await expect(rowsOf(page)).toHaveText([/Nota: Bom/]);
});

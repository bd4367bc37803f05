import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { ticketExecutors } from '@shared/api/support/ticket-assignments';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { DEFAULT_ZONE, toWallTime } from '@shared/domain/time';
import type { Page } from 'playwright/test';
import { CNPJ } from '../../support/builders';
import { button, confirmRemoval, field, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { losingFirstAnswers } from '../kit/gateway';

/** In the example data: open, with a public reply, an internal note and the client's answer. */
const SLOW_REPORT = { id: 6, title: 'Relatório de vendas está lento' };
const ADMINISTRATOR_ID = 1;
const params = { id: SLOW_REPORT.id };

const composer = (page: Page) => page.getByRole('form', { name: 'Responder' });
const messages = (page: Page) => page.getByRole('article');

async function attach(page: Page, name: string) {
  await composer(page)
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });
  await expect(composer(page)).toContainText(name);
}

test('a draft survives a restart, and closes the ticket as an internal note with its file', async ({
  openExample,
  launch,
}) => {
  const first = await openExample();
  await first.goTo('/tickets');
  await first.page.getByRole('button', { name: 'Mais filtros' }).click();
  await expect(link(first.page, SLOW_REPORT.title)).toBeVisible();
  await screenshot(first.page, 'tickets');
  await link(first.page, SLOW_REPORT.title).click();
  await field(first.page, 'Interação').fill('Faltava um índice');
  await field(first.page, 'Nota interna').check({ force: true });
  await button(first.page, 'Adicionar executor').click();
  await pick(first.page, 'Executor', 'Gustavo');
  await button(first.page, 'Adicionar').click();
  await expect(first.page.getByRole('list', { name: 'Executores' })).toContainText('Gustavo');
  await expect(field(first.page, 'Interação')).toHaveValue('Faltava um índice');
  await first.electron.close();

  const { page, goTo, api } = await launch({ userData: first.userData });
  await expect(page.getByRole('main')).toBeVisible();
  await goTo(`/tickets/${SLOW_REPORT.id}`);
  await expect(field(page, 'Interação')).toHaveValue('Faltava um índice');
  await expect(field(page, 'Nota interna')).toBeChecked();
  await field(page, 'Interação').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['plano'], 'plano.txt', { type: 'text/plain' }));
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(composer(page)).toContainText('plano.txt');
  await screenshot(page, 'ticket');
  await expectAccessible(page);
  await button(page, 'Enviar e fechar').click();
  await button(page, 'Continuar').click();
  await expect(messages(page).first()).toContainText(/Nota interna.*Faltava um índice.*plano\.txt/s);
  await expect(field(page, 'Interação')).toHaveValue('');
  expect(await api(tickets.show, { params })).toMatchObject({
    status_id: TICKET_STATUS.closed,
    attachments: [{ name: 'plano.txt', internal: true }],
  });
  expect((await api(ticketExecutors.list, { params })).total).toBe(2);

  for (let n = 1; n <= 30; n++)
    await api(ticketInteractions.create, { params, body: { text: `Passo ${n}` } });
  await fill(page, { Interação: 'Resolvido', Início: '01/01/2020 10:00', Fim: '01/01/2020 09:00' });
  await button(page, 'Enviar').click();
  await expect(field(page, 'Fim')).toHaveAttribute('aria-invalid', 'true');
  await fill(page, { Início: '', Fim: '' });
  await button(page, 'Enviar').click();
  await button(page, 'Continuar').click();
  await expect(messages(page).first()).toContainText('Resolvido');
  await expect(async () => {
    await messages(page)
      .last()
      .evaluate((last) => last.scrollIntoView());
    expect(await messages(page).count()).toBe(35);
  }).toPass();
});

test('a manager opens a ticket from the keyboard, for a client with no users', async ({ openExample }) => {
  const { page, goTo, api } = await openExample('manager');
  const client = await api(clients.create, { body: { name: 'Ótica Inventada', cnpj: CNPJ } });
  await goTo(`/tickets/create?client_id=${client.id}`);
  await field(page, 'Descrição').waitFor();
  await expect(page.getByText('Você pode abrir o ticket em seu nome.')).toBeVisible();
  await field(page, 'Título').fill('Emissão travada');
  await page.keyboard.press('Tab');
  await expect(field(page, 'Descrição')).toBeFocused();
  await page.keyboard.type('Parou hoje cedo');
  await field(page, 'Solicitante').press('ArrowDown');
  await expect(page.getByRole('option')).toHaveText([/em nome do cliente/]);
  await page.keyboard.press('Enter');

  await test.step('Enter in an open list does not save, and Tab takes no erased choice', async () => {
    await field(page, 'Executor').fill('ninguém');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Executor')).toBeFocused();
    await field(page, 'Executor').fill('');
    await page.keyboard.press('Tab');
    await expect(field(page, 'Executor')).toHaveValue('');
  });

  await test.step('Tab takes a match of what was typed, and nothing else', async () => {
    const priority = field(page, 'Prioridade');
    await priority.fill('alt');
    await expect(page.getByRole('option')).toHaveText(['Alta']);
    await page.keyboard.press('Tab');
    await expect(priority).toHaveValue('Alta');
    for (const key of ['Tab', 'Enter']) {
      await priority.fill('bai');
      await expect(page.getByRole('option')).toHaveText(['Baixa']);
      await priority.fill('Alta');
      await page.keyboard.press(key);
      await expect(priority).toHaveValue('Alta');
    }
    for (const text of [' ', 'nenhuma']) {
      await priority.fill(text);
      await page.keyboard.press('Tab');
      await expect(priority).toHaveValue('Alta');
    }
  });

  await test.step('typing the chosen name again keeps it', async () => {
    for (const key of ['Tab', 'Enter']) {
      await field(page, 'Prioridade').selectText();
      await page.keyboard.type('Alta');
      await page.keyboard.press(key);
      await expect(page.getByRole('listbox')).toBeHidden();
      await expect(field(page, 'Prioridade')).toHaveValue('Alta');
    }
  });

  await page.keyboard.press('Enter');
  await expect(rowsOf(page).first()).toContainText(/Emissão travada.*Gustavo.*Ótica Inventada/);
});

for (const specOnly of [false, true]) {
  test(`a reply whose answer is lost is sent once${specOnly ? ", with the specification's calls alone" : ''}`, async ({
    serve,
    launch,
  }) => {
    const server = await serve({ example: true, specOnly });
    const gateway = await losingFirstAnswers(server.url, [
      specOnly ? `/v1/tickets/${SLOW_REPORT.id}/interactions` : '/v1/writes',
    ]);
    const { page, invoke, api } = await launch();
    unwrap(await invoke('connection:choose', { mode: 'remote', url: gateway.url }));
    unwrap(await invoke('session:login', { email: 'ana@example.com', password: 'exemplo123' }));
    await link(page, 'Tickets').click();
    await link(page, SLOW_REPORT.title).click();
    await field(page, 'Interação').fill('Uma vez só');
    await field(page, 'Nota interna').check({ force: true });
    await attach(page, 'log.txt');
    const send = async (label: string) => {
      await button(page, label).click();
      if (specOnly) await button(page, 'Enviar com os arquivos').click();
      await button(page, 'Continuar').click();
    };
    await send('Enviar e colocar em espera');
    await expect(messages(page)).toHaveCount(4);
    await expect(field(page, 'Interação')).toHaveValue('Uma vez só');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await send('Enviar');
    await expect(page.getByRole('region', { name: 'Anexos' })).toContainText('log.txt');
    expect((await api(ticketInteractions.list, { params })).total).toBe(4);
    expect((await api(tickets.show, { params })).status_id).toBe(TICKET_STATUS.onHold);
    await gateway.close();
  });
}

test('a client opens and follows tickets on a phone', async ({ serve, openBrowser }) => {
  const page = await openBrowser((await serve({ example: true })).url);
  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, 'Cliente').click();
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(page).toHaveURL(/\/tickets$/);
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
  await screenshot(page, 'phone-tickets');

  await link(page, SLOW_REPORT.title).click();
  await expect(messages(page)).toHaveCount(2);
  await expect(page.getByText(/Nota interna|Executores|Contratos/)).toHaveCount(0);
  await field(page, 'Interação').fill('Continua lento');
  await attach(page, 'tela.txt');
  await button(page, 'Enviar').click();
  await expect(messages(page).first()).toContainText(/Continua lento.*tela\.txt/s);
  await screenshot(page, 'phone-ticket');
  await expectAccessible(page);

  await page.goBack();
  await link(page, 'Novo Ticket').click();
  await fill(page, { Título: 'Impressora parou', Descrição: 'Desde cedo' });
  await pick(page, 'Prioridade');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'erro.txt', mimeType: 'text/plain', buffer: Buffer.from('E-05') });
  await expect(button(page, 'Retirar erro.txt')).toBeVisible();
  await screenshot(page, 'phone-form');
  await button(page, 'Criar').click();
  await expect(page.getByRole('heading', { name: 'Impressora parou' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Anexos' })).toContainText('erro.txt');
  expect(refused).toEqual([]);
});

test('a reply takes the time just logged on the ticket, and asks for none', async ({ openExample }) => {
  const { page, api } = await openExample();
  const ago = (minutes: number) => toWallTime(Math.floor(Date.now() / 1000) - minutes * 60, DEFAULT_ZONE);
  await api(ticketExecutors.create, { params, body: { user_id: ADMINISTRATOR_ID } });
  await api(activities.create, {
    body: {
      ticket_id: SLOW_REPORT.id,
      description: 'Análise',
      timestamp_start: ago(30),
      timestamp_end: ago(10),
    },
  });
  await link(page, 'Painel').click();
  await link(page.getByRole('region', { name: 'Meus tickets' }), SLOW_REPORT.title).click();
  await expect(composer(page)).toContainText('já registrou neste ticket');
  await expect(field(page, 'Início')).toHaveCount(0);
  await field(page, 'Interação').fill('Analisado');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(messages(page).first()).toContainText(/00:20:0.*Analisado/s);
  await expect(field(page, 'Início')).toBeVisible();
});

test('staff open a ticket for a client, change it and remove it', async ({ openExample }) => {
  const { page, goTo } = await openExample();
  await goTo('/clients/1/show');
  await link(page, 'Novo Ticket').click();
  await button(page, 'Criar').click();
  await expect(page.getByText('Solicitante é requerido')).toBeVisible();
  await fill(page, { Título: 'Backup falhou', Descrição: 'Disco cheio' });
  for (const name of ['Solicitante', 'Prioridade', 'Contrato']) await pick(page, name);
  await button(page, 'Criar').click();
  await link(page, 'Backup falhou').click();
  await expect(page.getByRole('region', { name: 'Contratos' })).toContainText('deste ticket');

  await button(page, 'Alterar prioridade').click();
  await pick(page, 'Prioridade', 'Alta');
  await button(page, 'Alterar').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('main').getByText('Alta', { exact: true })).toBeVisible();
  await button(page, 'Adicionar time').click();
  await pick(page, 'Time');
  await button(page, 'Adicionar').click();
  await page.getByRole('list', { name: 'Times' }).getByRole('button').click();
  await confirmRemoval(page, 'Deseja remover este time?');
  await expect(page.getByText('Nenhum time')).toBeVisible();
  await page.getByText('Nenhum anexo').evaluate((zone) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['cheio'], 'disco.txt', { type: 'text/plain' }));
    zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await button(page, 'Remover disco.txt').click();
  await confirmRemoval(page, 'Deseja remover este arquivo?');
  await expect(page.getByText('Nenhum anexo')).toBeVisible();

  await link(page, 'Editar').click();
  await field(page, 'Título').fill('Backup sem espaço');
  await button(page, 'Atualizar').click();
  await expect(page.getByRole('heading', { name: 'Backup sem espaço' })).toBeVisible();
  await button(page, 'Remover').click();
  await confirmRemoval(page, 'Deseja remover este ticket?');
  await expect(link(page, SLOW_REPORT.title)).toBeVisible();
  await expect(link(page, 'Backup sem espaço')).toHaveCount(0);
});

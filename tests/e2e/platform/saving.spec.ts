import { clients } from '@shared/api/catalog/clients';
import { licenses } from '@shared/api/catalog/licenses';
import { transactions } from '@shared/api/finance/transactions';
import { teams } from '@shared/api/people/teams';
import { addresses } from '@shared/api/platform/addresses';
import { mail } from '@shared/api/platform/mail';
import { orderMail } from '@shared/api/sales/order-mail';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import type { Locator, Page } from 'playwright/test';
import { CNPJ } from '../../support/builders';
import { startSmtpServer } from '../../support/smtp-server';
import { button, confirmRemoval, field, fill, pick, rowsOf, section } from '../kit/controls';
import type { DesktopApp } from '../kit/desktop-app';
import { test as base, expect, expectAccessible, screenshot, unwrap } from '../kit/fixtures';
import { losingWrites, type Loss } from '../kit/gateway';

type App = DesktopApp & { loseNext: (loss: Loss, pattern?: RegExp) => void };
type Journey = (app: App, loss: Loss) => Promise<void>;

const test = base.extend<{ app: App }>({
  app: async ({ serve, launch }, use) => {
    const [app, server] = await Promise.all([launch(), serve({ example: true })]);
    const gateway = await losingWrites(server.url);
    unwrap(await app.invoke('connection:choose', { mode: 'remote', url: gateway.url }));
    await app.signInAs('admin');
    await use({ ...app, loseNext: gateway.loseNext });
    await gateway.close();
  },
});

const failure = (page: Page) => page.getByRole('alert').filter({ has: button(page, 'Dispensar o aviso') });
const inDialog = (page: Page, name: string) => button(page.getByRole('dialog'), name);

async function pressAndLose({ page, loseNext }: App, loss: Loss, target: Locator) {
  loseNext(loss);
  await target.click();
  await expect(failure(page)).toContainText('fora do ar');
}

/** A write that cannot be corrected shows what a lost answer had stored. */
async function keepIfStored(page: Page, loss: Loss, shown: RegExp) {
  if (loss === 'request') return;
  const question = page.getByRole('dialog', { name: 'A tentativa anterior foi gravada' });
  await expect(question).toContainText(shown);
  await screenshot(page, 'saving-stored');
  await button(question, 'Ficar com o gravado').click();
}

const createBill = ({ api }: App, description: string) =>
  api(transactions.create, {
    body: { kind: 'payable', description, amount: 10_000, due_date: '2026-03-20', account_id: 1 },
  });

const createWithAddress: Journey = async (app, loss) => {
  const { page, api } = app;
  await app.goTo('/clients/create');
  await fill(page, {
    Nome: `Errada ${loss}`,
    CNPJ: loss === 'request' ? CNPJ : '11444777000161',
    Cidade: 'Natal',
  });
  await pressAndLose(app, loss, button(page, 'Criar'));
  await fill(page, { Nome: `Certa ${loss}`, Cidade: `Vila ${loss}` });
  await button(page, 'Criar').click();
  await expect(button(page, 'Criar')).toBeHidden();
  const { data } = await api(clients.list, { query: { search: loss } });
  expect(data).toMatchObject([{ name: `Certa ${loss}`, address: { city: `Vila ${loss}` } }]);
};

const license: Journey = async (app, loss) => {
  const { page, api } = app;
  const newest = () => api(licenses.list, { query: { sort: 'id:desc' } });
  const before = (await newest()).total;
  await app.goTo('/licenses/create');
  await pick(page, 'Produto', 'ERP Modelo');
  await pick(page, 'Módulo');
  await pick(page, 'Cliente', 'Aurora');
  await fill(page, { 'Qtd. Itens': '100' });
  await field(page, 'Perpétua').check();
  await pressAndLose(app, loss, button(page, 'Criar'));
  await field(page, 'Perpétua').uncheck();
  await fill(page, { 'Qtd. Itens': '10', Expiração: '31/12/2090' });
  await button(page, 'Criar').click();
  await keepIfStored(page, loss, /Qtd\. Itens10010/);
  await expect(button(page, 'Ver Licença')).toBeVisible();
  const { total, data } = await newest();
  expect([total, data[0].max_itens]).toEqual([before + 1, loss === 'request' ? 10 : 100]);
};

const payment: Journey = async (app, loss) => {
  const { page, api } = app;
  const { id } = await createBill(app, 'Aluguel');
  await app.goTo(`/transactions/${id}/show`);
  await button(page, 'Dar baixa').click();
  await fill(page, { 'Valor pago': '30' });
  await pressAndLose(app, loss, inDialog(page, 'Dar baixa'));
  await fill(page, { 'Valor pago': '20' });
  await inDialog(page, 'Dar baixa').click();
  await keepIfStored(page, loss, /Valor pago30,0020,00/);
  await expect(page.getByRole('dialog')).toBeHidden();
  const paid = loss === 'request' ? 20 : 30;
  await expect(rowsOf(section(page, 'Baixas'))).toHaveText([new RegExp(`${paid},00`)]);
  expect((await api(transactions.show, { params: { id } })).settled).toBe(paid * 100);
};

const edit: Journey = async (app, loss) => {
  const { page, api } = app;
  const { id } = await api(teams.create, {
    body: { name: `Time ${loss}`, description: 'Antes', users: [1] },
  });
  await app.goTo(`/teams/${id}/edit`);
  await expect(field(page, 'Descrição')).toHaveValue('Antes');
  await fill(page, { Descrição: 'Engano' });
  await pressAndLose(app, loss, button(page, 'Atualizar'));
  await fill(page, { Nome: `Equipe ${loss}`, Descrição: 'Antes' });
  await button(page, 'Atualizar').click();
  await expect(button(page, 'Atualizar')).toBeHidden();
  expect(await api(teams.show, { params: { id } })).toMatchObject({
    name: `Equipe ${loss}`,
    description: 'Antes',
  });
};

const transfer: Journey = async (app, loss) => {
  const { page, api } = app;
  await app.goTo('/transactions');
  await button(page, 'Transferir').click();
  await pick(page, 'Conta de origem', 'movimento');
  await pick(page, 'Conta de destino', 'Caixinha');
  await fill(page, { Valor: '250', Descrição: `Reforço ${loss}` });
  await pressAndLose(app, loss, inDialog(page, 'Transferir'));
  await inDialog(page, 'Transferir').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const { data } = await api(transactions.list, { query: { search: `Reforço ${loss}` } });
  expect(data.map(({ amount }) => amount)).toEqual([25_000, 25_000]);
};

const orderEmail: Journey = async (app, loss) => {
  const { page, api } = app;
  const addressed = [`a-${loss}@example.com`, `b-${loss}@example.com`];
  await app.goTo('/orders/1/show');
  await button(page, 'E-mail').click();
  await fill(page, { Para: addressed[0] });
  await pressAndLose(app, loss, inDialog(page, 'Enviar'));
  await fill(page, { Para: addressed.join(', ') });
  await inDialog(page, 'Enviar').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const { data } = await api(orderMail.emails, { params: { id: 1 } });
  expect(data.map(({ recipient }) => recipient).filter((to) => to.includes(loss))).toEqual(
    addressed.toReversed(),
  );
};

const ticketWithFileAndReply: Journey = async (app, loss) => {
  const { page, api, loseNext } = app;
  await app.goTo('/tickets/create?client_id=1');
  await fill(page, { Título: `Anexo ${loss}`, Descrição: 'Segue o erro' });
  await pick(page, 'Solicitante');
  await pick(page, 'Prioridade');
  const file = { name: 'erro.txt', mimeType: 'text/plain', buffer: Buffer.from('E-05') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(button(page, 'Retirar erro.txt')).toBeVisible();
  loseNext(loss, /tickets\/\d+\//);
  await button(page, 'Criar').click();
  await expect(button(page, 'Criar')).toBeHidden();
  const [{ id }] = (await api(tickets.list, { query: { search: `Anexo ${loss}` } })).data;
  await api(tickets.update, { params: { id }, body: { status_id: TICKET_STATUS.open } });
  await app.goTo(`/tickets/${id}/show`);
  await expect(failure(page)).toContainText('foi criado sem "erro.txt"');
  await screenshot(page, 'saving-upload');
  await button(failure(page), 'Tentar de novo').click();
  await expect(section(page, 'Anexos')).toContainText('erro.txt');

  await fill(page, { Interação: 'Resolvdo' });
  await button(page, 'Enviar e fechar').click();
  await pressAndLose(app, loss, button(page, 'Continuar'));
  await fill(page, { Interação: 'Resolvido' });
  await button(page, 'Enviar').click();
  await button(page, 'Continuar').click();
  await keepIfStored(page, loss, /ResolvdoResolvido/);
  await expect(field(page, 'Interação')).toHaveValue('');
  const params = { id };
  const { attachments, status_id } = await api(tickets.show, { params });
  expect([attachments.length, status_id === TICKET_STATUS.closed]).toEqual([1, loss === 'answer']);
  const { data } = await api(ticketInteractions.list, { params });
  expect(data).toMatchObject([
    { text: expect.stringContaining(loss === 'answer' ? 'Resolvdo' : 'Resolvido') },
  ]);
};

const removal: Journey = async (app, loss) => {
  const { page, api } = app;
  const { id } = await createBill(app, `Sobra ${loss}`);
  await app.goTo(`/transactions/${id}/show`);
  await button(page, 'Remover').click();
  await pressAndLose(app, loss, inDialog(page, 'Remover'));
  if (loss === 'request') {
    await button(page, 'Remover').click();
    await confirmRemoval(page, 'Deseja remover esta transação?');
  }
  await expect(page.getByRole('heading', { name: `Sobra ${loss}` })).toBeHidden();
  expect((await api(transactions.list, { query: { search: `Sobra ${loss}` } })).total).toBe(0);
};

async function loseEach(app: App, journeys: Record<string, Journey>) {
  for (const [name, journey] of Object.entries(journeys))
    for (const loss of ['request', 'answer'] as const)
      await test.step(`${name}: lost ${loss}`, () => journey(app, loss));
}

test('what is stored is what the screen showed, once', async ({ app }) => {
  await loseEach(app, { createWithAddress, license, payment, edit });

  await test.step("a colleague's change holds, and a field that both changed is asked about", async () => {
    const { page, api } = app;
    const [{ id, address }] = (await api(clients.list, { query: { search: 'Certa answer' } })).data;
    await app.goTo(`/clients/${id}/edit`);
    await expect(field(page, 'Cidade')).toHaveValue('Vila answer');
    await fill(page, { Cidade: 'Olinda', Bairro: 'Carmo' });
    const params = { id: address!.id };
    await api(addresses.update, { params, body: { city: 'Recife', street: 'Rua da Colega' } });
    await button(page, 'Atualizar').click();
    const question = page.getByRole('dialog', { name: 'Outra pessoa alterou o mesmo campo' });
    await expect(question).toContainText(/Cidade.*Recife.*Olinda/);
    await question.getByRole('radio', { name: 'Recife' }).check();
    await expectAccessible(page);
    await screenshot(page, 'saving-conflict');
    await button(question, 'Gravar').click();
    await expect(page.getByText('Cliente Atualizado')).toBeVisible();
    const stored = await api(addresses.show, { params });
    expect(stored).toMatchObject({ city: 'Recife', street: 'Rua da Colega', neighborhood: 'Carmo' });
  });
});

test('transfers, e-mails, files, replies and removals are stored once', async ({ app }) => {
  const smtp = await startSmtpServer();
  await app.api(mail.saveSettings, { body: smtp.settings });
  await loseEach(app, { transfer, orderEmail, ticketWithFileAndReply, removal });
  await smtp.close();
});

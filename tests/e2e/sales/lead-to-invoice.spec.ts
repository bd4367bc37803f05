import { contacts } from '@shared/api/catalog/contacts';
import { mail } from '@shared/api/platform/mail';
import { contracts } from '@shared/api/work/contracts';
import { startSmtpServer } from '../../support/smtp-server';
import { button, field, fill, link, pick, rowsOf, section } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

const [TITLE, COMPANY, EMAIL] = ['Suporte ao ERP', 'Padaria Hipótese', 'bruno@padaria.example'];

test('a lead becomes its first invoice, and nothing is typed twice', async ({ openExample }) => {
  const smtp = await startSmtpServer();
  const app = await openExample();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.api(mail.saveSettings, { body: smtp.settings });
  await app.signInAs('sales');
  await app.resizeWindow(1024, 640);

  await test.step('a lead and its next step reach the board', async () => {
    await app.goTo('/leads/create');
    await fill(page, {
      Título: TITLE,
      Empresa: COMPANY,
      Contato: 'Bruno Fictício',
      'E-mail': EMAIL,
      Telefone: '11 5555-0100',
      'Próximo passo': 'Enviar a proposta',
      Quando: '29/12/2026',
    });
    await screenshot(page, 'lead-form');
    await button(page, 'Criar').click();
    await button(page, 'Gerar oportunidade').click();
    await expect(link(page, 'Lead de origem')).toBeVisible();
    await app.goTo('/opportunity/kanban');
    const card = page.getByRole('button', { name: TITLE });
    await expect(card).toContainText(/Padaria Hipótese.*Hoje · Enviar a proposta/);
    await screenshot(page, 'board');
    await app.electron.evaluate(({ powerMonitor }) => void powerMonitor.emit('unlock-screen'));
    await expect
      .poll(() => app.notifications())
      .toContainEqual({ title: 'Próximo passo: Enviar a proposta', body: TITLE });
    await app.clickNotification('Próximo passo: Enviar a proposta');
  });

  await test.step('the proposal goes to the contact', async () => {
    await button(page, 'Nova Proposta').click();
    await fill(page, { Descrição: 'Implantação e suporte', 'Válida até': '15/01/2027' });
    await button(dialog, 'Mensalidade').click();
    await fill(page, {
      'Serviço mensal': 'Sustentação',
      'Valor por mês': '3.100',
      'Horas por mês': '20',
      'Hora excedente': '180',
    });
    await button(dialog, 'Horas').click();
    await fill(page, { 'Serviço por hora': 'Implantação', Horas: '40', 'Valor da hora': '190' });
    await expect(field(page, 'Preço')).toHaveValue('44.800,00');
    await screenshot(page, 'proposal');
    await button(dialog, 'Adicionar').click();
    await button(page, 'Editar Implantação e suporte').click();
    await fill(page, { 'Valor da hora': '200' });
    await button(dialog, 'Atualizar').click();
    await expect(section(page, 'Propostas')).toContainText('R$ 45.200,00');
    await button(page, 'Enviar Implantação e suporte').click();
    await expect(field(page, 'Para')).toHaveValue(EMAIL);
    await screenshot(page, 'proposal-email');
    await button(dialog, 'Enviar').click();
    await expect(page.getByText('Email Enviado com Sucesso')).toBeVisible();
    await screenshot(page, 'proposal-sent');
    await button(page, 'Concluir').click();
    await expect(section(page, 'Próximo passo')).toContainText('Nenhum');
  });

  const clientId = await test.step('won, it becomes a client, a contract and a project', async () => {
    await pick(page, 'Status', 'Ganha');
    await button(page, 'Gerar contrato ou projeto').click();
    await button(page, 'Novo cliente').click();
    await fill(page, { CNPJ: '11.444.777/0001-61' });
    await button(dialog, 'Criar').click();
    await expect(field(page, 'Cliente')).toHaveValue(COMPANY);
    await expect(field(page, 'Fim')).toHaveValue('28/12/2027');
    await expectAccessible(page);
    await screenshot(page, 'handover');
    await button(dialog, 'Gerar').click();
    await expect(page.getByText('Contrato gerado')).toBeVisible();
    await expect(button(page, 'Gerar venda')).toBeHidden();
    await screenshot(page, 'handed-over');
    const { data } = await app.api(contacts.list, { query: { search: EMAIL } });
    expect(data).toMatchObject([{ display_name: 'Bruno Fictício', client: { name: COMPANY } }]);
    return data[0]?.client_id;
  });

  await test.step('Financeiro bills the three days of December', async () => {
    await app.signInAs('finance');
    await app.goTo(`/billing/drafts/${clientId}/2026-12`);
    await expect(rowsOf(page).filter({ hasText: '3 de 31 dias' })).toContainText('R$ 300,00');
    await button(page, 'Emitir').click();
    await expect(dialog).toContainText(`segue por e-mail para ${EMAIL}`);
    await button(dialog, 'Emitir').click();
    await expect(page).toHaveURL(/invoices\/\d+/);
    await screenshot(page, 'first-invoice');
  });

  await test.step('the contract leads back to its opportunity', async () => {
    await app.signInAs('admin');
    const [contract] = (await app.api(contracts.list, { query: { client_id: clientId } })).data;
    await app.goTo(`/contracts/${contract?.id}/show`);
    await link(page, 'Ver oportunidade').click();
    await link(page, 'Projeto gerado').click();
    await expect(link(page, 'Ver oportunidade')).toBeVisible();
    await screenshot(page, 'project');
  });
  await smtp.close();
});

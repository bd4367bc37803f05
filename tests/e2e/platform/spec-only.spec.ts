// The timer, the opportunity and the sale have their own runs against such a server, beside their other tests.
import { CNPJ } from '../../support/builders';
import { button, field, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, screenshot, test, unwrap } from '../kit/fixtures';

test("a client, its project and contract, a ticket, an expense and the week need only the specification's calls", async ({
  serve,
  launch,
}) => {
  const [server, app] = await Promise.all([serve({ example: true, specOnly: true }), launch()]);
  const { page, invoke, goTo } = app;
  unwrap(await invoke('connection:choose', { mode: 'remote', url: server.url }));
  unwrap(await invoke('session:login', { email: 'ana@example.com', password: 'exemplo123' }));
  const heading = (name: string) => expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();

  await test.step('a client and its project', async () => {
    await link(page, 'Clientes').click();
    await link(page, 'Novo').click();
    await fill(page, { Nome: 'Ótica Modelo', CNPJ });
    await button(page, 'Criar').click();
    await link(page, 'Ótica Modelo').click();
    await link(page, 'Novo Projeto').click();
    await heading('Novo Projeto');
    await fill(page, { Nome: 'Vitrine virtual' });
    await pick(page, 'Status', 'planej', 'Planejamento');
    await button(page, 'Criar').click();
    await heading('Projetos');
    await field(page, 'Período').fill('');
    await link(page, 'Vitrine virtual').click();
    await button(page, 'Alterar Estado').click();
    await pick(page, 'Status', 'andamento');
    await fill(page, { Motivo: 'Contrato assinado' });
    await button(page, 'Atualizar').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('complementary')).toContainText('Ótica Modelo');
    await button(page, 'Histórico').click();
    await expect(rowsOf(page.getByRole('dialog')).first()).toContainText(/Contrato assinado.*Em andamento/);
    await page.keyboard.press('Escape');
  });

  await test.step('a contract, and its quota changed', async () => {
    await goTo('/contracts/create');
    await pick(page, 'Cliente', 'Ótica Modelo');
    await pick(page, 'Tipo', 'Suporte');
    await pick(page, 'Periodicidade', 'Anual');
    await fill(page, { 'Data Início': '15/12/2026', 'Data Fim': '14/12/2027', 'Quantidade Horas': '100' });
    await button(page, 'Criar').click();
    await link(page, 'Ótica Modelo').click();
    await link(page, 'Editar').click();
    await fill(page, { 'Quantidade Horas': '120,5' });
    await button(page, 'Atualizar').click();
    await expect(page.getByRole('main')).toContainText('120:30');
    await screenshot(page, 'spec-contract');
  });

  await test.step('a duration typed in the week, and corrected', async () => {
    await goTo('/week');
    for (let step = 0; step < 2; step++) await button(page, 'Semana seguinte').click();
    await button(page, 'Nova linha').first().click();
    await fill(page, { Descrição: 'Vitrine' });
    await pick(page, 'Projeto', 'Vitrine virtual');
    await pick(page, 'Tipo');
    await button(page.getByRole('dialog'), 'Adicionar').click();
    const cell = page.getByRole('textbox', { name: /^Vitrine, / }).first();
    for (const [typed, total] of [
      ['4:30', '04:30'],
      ['7', '07:00'],
    ] as const) {
      await cell.fill(typed);
      await page.keyboard.press('Enter');
      await expect(page.locator('tfoot td').first()).toContainText(total);
    }
    await screenshot(page, 'spec-week');
  });

  await test.step('a ticket, and an expense on it', async () => {
    await goTo('/clients/1/show');
    await link(page, 'Novo Ticket').click();
    await fill(page, { Título: 'Backup falhou', Descrição: 'Disco cheio' });
    for (const name of ['Solicitante', 'Prioridade']) await pick(page, name);
    await button(page, 'Criar').click();
    await link(page, 'Backup falhou').click();
    await button(page, 'Lançar despesa').click();
    await pick(page, 'Tipo', 'Hospedagem');
    await pick(page, 'Centro de Custo', 'OPE');
    await fill(page, { Descrição: 'Hotel da visita', 'Valor (R$)': '400,50' });
    await button(page, 'Adicionar').click();
    await expect(rowsOf(page.getByRole('dialog'))).toContainText(['R$ 400,50']);
    await button(page, 'Cancelar').click();
  });

  await test.step('a trip, by its distance', async () => {
    await goTo('/expenses/create');
    await pick(page, 'Tipo', 'Quilometragem');
    await pick(page, 'Centro de Custo', 'OPE');
    await fill(page, { Descrição: 'Visita ao galpão', 'Distância (km)': '37,5' });
    await button(page, 'Criar').click();
    await expect(rowsOf(page).first()).toContainText(/Visita ao galpão.*37,5 km.*37,50/);
  });
});

import { button, confirmRemoval, field, fill, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { losingFirstAnswers } from '../kit/gateway';

for (const specOnly of [false, true]) {
  test(`a seller opens an opportunity and quotes it${specOnly ? ', with the specification alone' : ''}`, async ({
    launch,
    serve,
  }) => {
    const [app, server] = await Promise.all([launch(), serve({ example: true, specOnly })]);
    const { page } = app;
    const gateway = await losingFirstAnswers(server.url, [
      '/v1/writes',
      '/v1/opportunity/:id/quotes',
      '/v1/opportunity/:id/quote/:id/items',
    ]);
    unwrap(await app.invoke('connection:choose', { mode: 'remote', url: gateway.url }));
    unwrap(await app.invoke('session:login', { email: 'vera@example.com', password: 'exemplo123' }));
    await expect(page.getByRole('navigation').first()).toBeVisible();
    const dialog = page.getByRole('dialog');
    const section = (name: string) => page.getByRole('region', { name });
    const item = (place: number) => page.getByRole('group', { name: `Item ${place}` });
    const attach = (name: string) =>
      dialog
        .locator('input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });

    await test.step('the form, with a new client', async () => {
      await app.goTo('/opportunity/create');
      await field(page, 'Título').fill('Rede da filial');
      await button(page, 'Novo cliente').click();
      await fill(page, { Nome: 'Padaria Fictícia', CNPJ: '12.ABC.345/01DE-35' });
      await button(dialog, 'Criar').click();
      await expect(field(page, 'Cliente')).toHaveValue('Padaria Fictícia');
      await pick(page, 'Gerente');
      await button(page, 'Criar').click();
      await expect(page.getByRole('heading', { name: 'Rede da filial' })).toBeVisible();
    });

    await test.step('a quote adds up as it is typed', async () => {
      await button(page, 'Nova Cotação').click();
      await field(page, 'Código').fill('COT-1');
      await pick(page, 'Fornecedor da cotação');
      await pick(page, 'Produto', 'WMS Modelo');
      await fill(page, { Quantidade: '3', 'Valor Unitário': '1.400,50', ICMS: '18' });
      await button(dialog, 'Criar').click();
      await expect(dialog).toContainText('ISS é requerido');
      await field(page, 'ISS').fill('0');
      await button(page, 'Adicionar item').click();
      await expect(field(item(2), 'Produto')).toBeFocused();
      const service = { Descrição: 'Instalação', 'Valor Unitário': '100', ISS: '5', ICMS: '0', IPI: '0' };
      for (const [label, text] of Object.entries(service)) await field(item(2), label).fill(text);
      await page.keyboard.press('ArrowUp');
      await expect(field(item(1), 'IPI')).toBeFocused();
      await expect(page.getByRole('table', { name: 'Totais' })).toContainText('R$ 4.931,73');
      await expectAccessible(page);
      await screenshot(page, 'quote');
    });

    await test.step('saving it through lost answers duplicates nothing', async () => {
      // The quote's answer is lost, then its first item's where they are not one request.
      for (let attempt = 0; attempt < (specOnly ? 3 : 2); attempt++) {
        await expect(button(dialog, 'Criar')).toBeEnabled();
        await button(dialog, 'Criar').press('Enter');
      }
      await expect(page.getByText('Cotação Criada')).toBeVisible();
      await expect(rowsOf(section('Cotações'))).toHaveCount(1);
      await button(page, 'COT-1').click();
      await expect(page.getByRole('table', { name: 'Totais' })).toContainText('R$ 4.931,73');
      await button(page, 'Remover Item 2').click();
      await confirmRemoval(page, 'Deseja remover este item?');
      await field(item(1), 'Quantidade').fill('2');
      await button(page, 'Salvar').click();
      await expect(page.getByText('Cotação Atualizada')).toBeVisible();
      await button(page, 'COT-1').click();
      await expect(page.getByRole('table', { name: 'Totais' })).toContainText('R$ 3.221,15');
      await button(dialog, 'Cancelar').click();
    });

    await test.step('the other parts', async () => {
      await button(page, 'Novo Participante').click();
      await pick(page, 'Usuário');
      await pick(page, 'Tipo');
      await button(dialog, 'Adicionar').click();
      await expect(rowsOf(section('Participantes'))).toHaveCount(1);

      await button(page, 'Novo Mapeamento').click();
      await pick(page, 'Fornecedor');
      await field(page, 'Número').fill('777');
      await attach('registro.txt');
      await button(dialog, 'Adicionar').click();
      await expect(button(section('Mapeamento'), specOnly ? 'Baixar' : 'registro.txt')).toBeVisible();

      await button(page, 'Nova Proposta').click();
      await fill(page, { Descrição: 'Inicial', Preço: '5.000' });
      await attach('proposta.txt');
      await button(dialog, 'Adicionar').click();
      await button(page, 'Editar Inicial').click();
      await field(page, 'Preferencial').check();
      await button(dialog, 'Atualizar').click();
      await expect(section('Propostas')).toContainText(/Preferencial.*R\$ 5\.000,00/);
      await expect(button(section('Propostas'), specOnly ? 'Baixar' : 'proposta.txt')).toBeVisible();

      await field(page, 'Comentário').fill('Ligar na <b>segunda</b>');
      await button(page, 'Enviar').click();
      await expect(page.getByRole('article')).toContainText('Ligar na <b>segunda</b>');
    });

    await test.step('the status and its history', async () => {
      await pick(page, 'Status', 'Negocia');
      await button(page, 'Histórico').click();
      await expect(rowsOf(dialog)).toHaveCount(2);
      await page.keyboard.press('Escape');
      await screenshot(page, 'opportunity');
    });

    await test.step('the list remembers its filters', async () => {
      await app.goTo('/opportunity');
      await button(page, 'Mais filtros').click();
      await pick(page, 'Status', 'Negocia');
      await field(page, 'Título').fill('filial');
      await expect(rowsOf(page)).toHaveCount(1);
      await page.reload();
      await expect(field(page, 'Título')).toHaveValue('filial');
      await expect(rowsOf(page)).toHaveText([/Rede da filial/]);
      await screenshot(page, 'opportunities');
    });
    await gateway.close();
  });
}

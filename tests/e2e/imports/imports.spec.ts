import { readFile } from 'node:fs/promises';
import { writeXlsx } from 'hucre/xlsx';
import { clients } from '@shared/api/catalog/clients';
import { button, field, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

const HOURS = [
  'Usuário;Cliente;Projeto;Descrição;Data;Início;Duração',
  'Zélia Fictícia;Oficina Fictícia;Migração;Levantamento antigo;03/04/2019;09:00;02:00:00',
  'Zélia Fictícia;Oficina Fictícia;Migração;;05/04/2019;09:00;01:30:00',
  'Zélia Fictícia;;;Reunião antiga;08/04/2019;14:00;00:45:00',
  'Zélia Fictícia;Oficina Fictícia;Migração;Sem duração;09/04/2019;09:00;muito',
].join('\r\n');

test('hours are imported from a spreadsheet once, and the import is undone', async ({ openExample }) => {
  const app = await openExample();
  const { page, goTo } = app;
  const summary = page.getByRole('region', { name: 'Resumo' }).getByRole('definition');
  async function openFile() {
    await link(page, 'Importar').click();
    await expect(page.getByText('Arraste para cá a planilha de horas')).toBeVisible();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'horas.csv', mimeType: 'text/csv', buffer: Buffer.from(HOURS, 'latin1') });
    await expect(page.getByText('o que vem primeiro: o dia ou o mês?')).toBeVisible();
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
    await expect(button(page, 'Importar')).toBeDisabled();
    await screenshot(page, 'import-question');
    await page.getByRole('radio', { name: 'Dia/mês/ano' }).check();
  }

  await goTo('/activities');
  await openFile();
  await expect(summary).toHaveText(['0', /^0?0:00$/, '0', '4']);

  await field(page, 'Duração').fill('');
  await expect(page.getByText('Indique a coluna de: Hora de término ou Duração.')).toBeVisible();
  await pick(page, 'Duração', 'Duração');
  // Choosing it again puts its name back in place of the search.
  await pick(page, 'Duração', 'Dura');
  await expect(field(page, 'Duração')).toHaveValue('7. Duração');

  await pick(page, 'Quem é Zélia Fictícia', 'Criar');
  await field(page, 'Criar os clientes que faltam').check();
  await field(page, 'Criar os projetos que faltam').check();
  await field(page, 'Descrição padrão').fill('Trabalho antigo');
  await expect(page.getByRole('cell', { name: 'Trabalho antigo' })).toBeVisible();
  await expect(summary).toHaveText(['3', /^0?4:15$/, '0', '1']);
  await expect(rowsOf(page.getByRole('table', { name: 'Linhas recusadas' }))).toHaveText([/^5.*muito/]);
  await expectAccessible(page);
  await screenshot(page, 'import-review');

  await button(page, 'Importar 3 atividades').click();
  await expect(page.getByText('Importação concluída.')).toBeVisible();
  await expect(page.getByText('Também criou 1 usuário inativo, 1 cliente e 1 projeto.')).toBeVisible();
  await screenshot(page, 'import-done');

  const refused = test.info().outputPath('recusadas.csv');
  await app.answerSaveDialog(refused);
  await button(page, 'Salvar linhas recusadas').click();
  await expect(page.getByText('Arquivo salvo')).toBeVisible();
  expect(await readFile(refused, 'utf8')).toContain('Sem duração');

  await link(page, 'Ver atividades').click();
  await page.getByRole('searchbox').fill('antig');
  await expect(rowsOf(page)).toHaveCount(3);
  await expect(rowsOf(page).filter({ hasText: 'Levantamento antigo' })).toContainText('03/04/2019');

  await openFile();
  await expect(summary).toHaveText(['0', /^0?0:00$/, '3', '1']);
  await expect(button(page, 'Importar')).toBeDisabled();

  await link(page, 'Outro arquivo').click();
  await expect(button(page, 'Desfazer horas.csv')).toBeVisible();
  await screenshot(page, 'import-history');
  await button(page, 'Desfazer horas.csv').click();
  await button(page.getByRole('dialog'), 'Desfazer').click();
  await rowsOf(page).filter({ hasText: 'Desfeita' }).getByRole('link').click();
  await link(page, 'Ver atividades').click();
  await page.getByRole('searchbox').fill('antig');
  await expect(page.getByText('Nenhum Resultado Encontrado')).toBeVisible();
});

test('a timesheet kept by hand is asked about, corrected, and its client edited', async ({ openExample }) => {
  const { page, goTo } = await openExample();
  async function open(exit: string) {
    const sheet = [
      'Nome: Zélia Fictícia;;Cliente: Oficina Fictícia;;',
      'Dia;Entrada;Saída;Parada;Local',
      `3;08:00;${exit};01:00;Remoto`,
      '4;Folga;;;',
    ].join('\r\n');
    await goTo('/imports');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'ponto.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    await expect(page.getByText('Há horários em colunas não reconhecidas')).toBeVisible();
    await screenshot(page, 'timesheet-questions');
    await pick(page, 'Usar 4. Parada como', 'Intervalo');
    await pick(page, 'Em que mês a planilha começa?', '04/2019');
  }

  await open('18:00');
  await pick(page, 'Quem é Zélia Fictícia', 'Criar');
  await field(page, 'Criar os clientes que faltam').check();
  await field(page, 'Criar os projetos que faltam').check();
  await expect(page.getByRole('region', { name: 'Resumo' })).toContainText('9:00');
  await expect(rowsOf(page.getByRole('table', { name: 'Colunas não usadas' }))).toHaveText([/Local/]);
  await expect(rowsOf(page.getByRole('table', { name: 'Linhas puladas' }))).toHaveText([/Título/, /Folga/]);
  await expect(page.getByRole('radio', { name: 'Não contam' })).toBeChecked();
  await screenshot(page, 'timesheet-review');
  await button(page, 'Importar 2 atividades').click();
  await expect(page.getByText('Importação concluída.')).toBeVisible();

  await open('18:30');
  await expect(page.getByRole('table', { name: 'Correções' })).toContainText('para 13:00–18:30');
  await expectAccessible(page);
  await screenshot(page, 'timesheet-correction');
  await button(page, 'Atualizar 1 atividade').click();
  await expect(page.getByText('Importação concluída.')).toBeVisible();

  await goTo('/clients');
  await page.getByRole('searchbox').fill('Oficina Fictícia');
  await link(page, 'Oficina Fictícia').click();
  await link(page, 'Editar').click();
  await field(page, 'Nome Fantasia').fill('Oficina');
  await button(page, 'Atualizar').click();
  await expect(page.getByText('Cliente Atualizado')).toBeVisible();
});

test("a workbook's tabs are read together, and a name that fits two clients is asked about", async ({
  openExample,
}) => {
  const { page, goTo, api } = await openExample();
  const name = 'Oficina Fictícia';
  for (const cnpj of ['11222333000181', '11222333000262'])
    await api(clients.create, { body: { name, cnpj } });
  const tab = (month: string) => ({
    name: month,
    rows: [
      ['Dia', 'Entrada', 'Saída', 'Cliente', 'Usuário'],
      [15, '08:00', '19:00', name, 'Zélia Fictícia'],
      [16, 'Folga'],
    ],
  });
  const sheets = [{ name: 'Capa', rows: [['Horas']] }, tab('Abril 2019'), tab('Maio 2019')];
  await goTo('/imports');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'ponto.xlsx', mimeType: '', buffer: Buffer.from(await writeXlsx({ sheets })) });
  await expect(page.getByText('Não entram: Capa.')).toBeVisible();
  await screenshot(page, 'workbook-client');
  await pick(page, `Qual é ${name}?`, '0002');
  await pick(page, 'Quem é Zélia Fictícia', 'Criar');
  await field(page, 'Criar os projetos que faltam').check();
  await expect(button(page, 'Importar 2 atividades')).toBeEnabled();
  await page.getByRole('radio', { name: 'Contam', exact: true }).check();
  await expect(page.getByRole('cell', { name: 'Não muda' })).toBeVisible();
  await screenshot(page, 'workbook-history');
  const skipped = page.getByRole('table', { name: 'Linhas puladas' });
  await expect(rowsOf(skipped)).toHaveText([/^Abril 20193/, /^Maio 20193/]);
  await skipped.scrollIntoViewIfNeeded();
  await screenshot(page, 'workbook-skipped');
  await pick(page, 'Aba', 'Maio');
  await expect(button(page, 'Importar 1 atividade')).toBeEnabled();
  await pick(page, 'Aba', 'Todas');
  await button(page, 'Importar 2 atividades').click();
  await expect(page.getByText('Importação concluída.')).toBeVisible();
});

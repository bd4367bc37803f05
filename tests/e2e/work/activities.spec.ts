import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { activities } from '@shared/api/work/activities';
import { activityTypes } from '@shared/api/work/activity-types';
import { addDays, formatDay } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import type { ApiClient } from '../../support/api-client';
import { createProject } from '../../support/builders';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { button, confirmRemoval, field, historyRow, link, pick, rowsOf } from '../kit/controls';
import { ADMIN, expect, test, unwrap } from '../kit/fixtures';

const daysAgo = (count: number) => formatDay(addDays(dayOf(currentInstant(), DEFAULT_ZONE), -count));

test('hours are typed, split at midnight, corrected, exported and removed', async ({
  serve,
  launch,
  newFolder,
}) => {
  const server = await serve();
  // A computer in another zone changes nothing.
  const app = await launch({ env: { TZ: 'Asia/Tokyo' } });
  const { page } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: server.url }));
  unwrap(await app.invoke('session:login', ADMIN));
  // With a second project, the timer chooses none by itself.
  await createProject({ call: (endpoint, input) => app.api(endpoint, input!) } as ApiClient);

  await page.getByText('Manual').click();
  await expect(field(page, 'Tipo')).toBeDisabled();
  await pick(page, 'Projeto', 'interna');
  await expect(button(page, 'Salvar')).toBeDisabled();
  await pick(page, 'Tipo', 'reuniao', 'Reunião');
  await field(page, 'Início').fill('31/02/2026 10:00');
  await button(page, 'Salvar').click();
  for (const message of [
    'Descrição é requerido',
    'Data e hora inválidas',
    'Data e Hora de Fim é requerido',
  ]) {
    await expect(page.getByText(message)).toBeVisible();
  }
  await field(page, 'Descrição').fill('Virada do sistema');
  await field(page, 'Início').fill(`${daysAgo(40)} 23h50`);
  await field(page, 'Fim').fill('23');
  await page.keyboard.press('Enter');
  await expect(page.getByText('O fim deve ser depois do início')).toBeVisible();
  await field(page, 'Fim').fill('02:00');
  await expect(field(page, 'Duração')).toHaveValue('02:10:00');
  await field(page, 'Duração').fill('0:30');
  await expect(field(page, 'Fim')).toHaveValue(`${daysAgo(39)} 00:20:00`);
  await button(page, 'Salvar').click();
  await expect(field(page, 'Descrição')).toHaveValue('');

  const history = historyRow(page, 'Virada do sistema');
  await button(page, 'Ver Mais').click();
  await expect(history).toHaveText([/00:00 – 00:20.*00:20:00/, /23:50 – 00:00.*00:10:00/]);
  await button(history.first(), 'Ações de Virada do sistema').click();
  await page.getByRole('menuitem', { name: 'Editar' }).click();
  await expect(field(page, 'Início')).toHaveValue(`${daysAgo(40)} 23:50:00`);
  await field(page, 'Fim').fill('0:50');
  await button(page, 'Atualizar').click();
  await expect(page.getByText('Atualização Realizada com Sucesso')).toBeVisible();
  await expect(history.first()).toContainText('00:50:00');

  await link(page, 'Atividades').click();
  await field(page, 'Período').fill(`${daysAgo(40)} - ${daysAgo(39)}`);
  await expect(page.getByRole('row').last()).toHaveText(/^Total.*01:00:00$/);
  await button(page, 'Exportar').click();
  await expect(page.getByText('Download cancelado')).toBeVisible();
  const file = path.join(await newFolder(), 'horas.xlsx');
  await app.answerSaveDialog(file);
  await button(page, 'Exportar').click();
  await button(page, 'Abrir').click();
  await expect.poll(app.opened).toEqual([file]);
  const [row] = await readSheet(await readFile(file));
  expect(cellSeconds(row!.Total)).toBe(3600);

  await link(page, 'Virada do sistema').click();
  await expect(page.getByText('Nenhum anexo')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'ata.txt', mimeType: 'text/plain', buffer: Buffer.from('ata') });
  await button(page, 'ata.txt').click();
  await expect.poll(() => readFile(file, 'utf8')).toBe('ata');
  await button(page, 'Remover ata.txt').click();
  await confirmRemoval(page, 'Deseja remover este arquivo?');
  await expect(page.getByText('Nenhum anexo')).toBeVisible();
  await button(page.getByRole('main'), 'Remover').click();
  await confirmRemoval(page);
  await expect(page.getByText('Nenhum Resultado Encontrado')).toBeVisible();

  await test.step('hours that the server refuses are kept until they are mended', async () => {
    const [type] = (await app.api(activityTypes.list, { query: { search: 'Reunião' } })).data;
    const work = {
      project_id: 999,
      type_id: type!.id,
      description: 'Sem rede',
      names: { project: 'Removido', client: null, type: type!.name },
    };
    await server.stop();
    unwrap(
      await app.invoke('timer:add', { work, start: currentInstant() - 600, end: currentInstant() - 300 }),
    );
    await link(page, 'Timer').click();
    await expect(rowsOf(page)).toHaveText([/Sem rede.*Será enviada/]);
    await server.restart();
    await app.invoke('connection:retry');
    await button(page, 'Corrigir').click();
    const dialog = page.getByRole('dialog');
    for (const name of ['Projeto', 'Tipo']) {
      await field(dialog, name).click();
      await page.getByRole('option').first().click();
    }
    await button(page, 'Reenviar').click();
    await expect(historyRow(page, 'Sem rede').first()).toBeVisible();
    await expect(rowsOf(page)).toHaveCount(0);
  });
});

test('the timer starts from the keyboard on the last work, and replays', async ({ openExample }) => {
  const { page, api } = await openExample('consultant');
  const running = page.getByRole('group', { name: 'Timer em andamento' });
  await expect(button(page, 'Iniciar')).toBeEnabled();
  await page.keyboard.type('Conciliação bancária');
  await page.keyboard.press('Enter');
  await expect(running).toContainText('Conciliação bancária');
  await expect(running.getByRole('timer')).not.toHaveText('00:00:00');
  await button(page, 'Parar').click();
  await button(page, 'Retomar Conciliação bancária').first().click();
  await expect
    .poll(async () => (await api(activities.timer, {})).current?.description)
    .toBe('Conciliação bancária');
  await link(page, 'Atividades').click();
  await button(running, 'Parar timer').click();
  await expect(running).toBeHidden();
});

test('an activity type is created, changed and removed', async ({ openExample }) => {
  const { page, goTo } = await openExample();
  await goTo('/activitytype/create');
  await button(page, 'Criar').click();
  await expect(page.getByText('Estado é requerido')).toBeVisible();
  await field(page, 'Nome').fill('Auditoria');
  await field(page, 'Estado').fill('homologacao');
  await expect(page.getByRole('option')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Estado')).toHaveValue('Em homologação');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Tipo de Atividade Criado')).toBeVisible();
  await link(page, 'Auditoria').click();
  await link(page, 'Editar').click();
  await pick(page, 'Status', 'Inativo');
  await button(page, 'Atualizar').click();
  await expect(page.getByText('Tipo de Atividade Alterado')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Tipos de Atividade' })).toBeVisible();
  await pick(page, 'Status', 'Inativo');
  await expect(rowsOf(page)).toHaveText([/Auditoria.*Em homologação.*Inativo/]);
  await link(page, 'Auditoria').click();
  await button(page, 'Remover').click();
  await confirmRemoval(page);
  await expect(page.getByText('Nenhum Resultado Encontrado')).toBeVisible();
});

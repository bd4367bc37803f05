import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { activities } from '@shared/api/work/activities';
import { monthOf } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE, HOUR, toInstant, toIso } from '@shared/domain/time';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import {
  button,
  choice,
  field,
  fill,
  historyRow,
  pick,
  runningBar,
  signIn,
  signOut,
  startFromBar,
} from '../kit/controls';
import { ADMIN, expect, test } from '../kit/fixtures';
import { storedActivities } from '../kit/hours';
import { filesHolding, rendererMemory, savedToken } from '../kit/secrets';

const [CLIENT, PROJECT, WORK] = ['Padaria São João', 'Portal de pedidos', 'P&D <b>levantamento</b>'];

test('a consultant installs the app, logs an hour from the tray, and saves the spreadsheet', async ({
  launch,
  newFolder,
}) => {
  const app = await launch();
  const { page } = app;

  await test.step('first run, administrator and sign-in', async () => {
    await expect(choice(page, 'Conectar a um servidor')).toBeVisible();
    await expect(choice(page, 'Explorar com dados de exemplo')).toBeVisible();
    await page.keyboard.press('F1');
    await expect(page.getByRole('heading', { name: 'Primeiros passos' })).toBeVisible();
    await page.keyboard.press('Escape');
    await choice(page, 'Usar neste computador').click();
    await fill(page, { Nome: 'Ana Exemplo', 'E-mail': ADMIN.email, Senha: ADMIN.password });
    await button(page, 'Criar administrador').click();
    await signOut(page);
    await signIn(page, { ...ADMIN, password: 'outra-senha' });
    await expect(page.getByText('Falha no Login. Usuário ou Senha Inválido')).toBeVisible();
    await signIn(page, ADMIN);
    await expect(page).toHaveURL(/\/timer$/);
  });

  await test.step('a client and a project', async () => {
    await app.goTo('/clients/create');
    await fill(page, { Nome: CLIENT, CNPJ: '11222333000181', CEP: '01310100' });
    await field(page, 'CEP').blur();
    await expect(field(page, 'Logradouro')).toHaveValue('Avenida Paulista');
    await fill(page, { Número: '1000' });
    await button(page, 'Criar').click();
    await expect(page.getByText('Cliente Criado')).toBeVisible();

    await app.goTo('/projects/create');
    await pick(page, 'Cliente', CLIENT);
    await fill(page, { Nome: PROJECT });
    await pick(page, 'Status');
    await button(page, 'Criar').click();
    await expect(page.getByText('Projeto Criado')).toBeVisible();
  });

  await test.step('an hour, stopped from the tray', async () => {
    await app.goTo('/timer');
    await startFromBar(page, WORK, PROJECT);
    // Moving the start back stands in for an hour of work.
    await expect.poll(() => storedActivities(app, WORK)).toHaveLength(1);
    const [running] = await storedActivities(app, WORK);
    const body = { timestamp_start: toIso(currentInstant() - HOUR) };
    await app.api(activities.update, { params: { id: running!.id }, body });

    await app.closeWindow();
    expect(await app.isWindowVisible()).toBe(false);
    await expect.poll(app.trayLabels).toContain('Em andamento: 01:00');
    await app.clickTray('Parar timer');
    await expect.poll(app.notifications).toContainEqual({
      title: expect.stringMatching(/^Timer parado: 01:00:\d\d$/),
      body: expect.stringContaining(PROJECT),
    });
    await app.clickTray('Abrir Expediente');
    await expect(historyRow(page, WORK).first()).toBeVisible();
  });

  await test.step('the list and its spreadsheet', async () => {
    const [stored] = await storedActivities(app, WORK);
    expect(Math.floor(stored!.total / 60)).toBe(60);
    const today = dayOf(currentInstant(), DEFAULT_ZONE);
    // In a month's first hour, part of this one belongs to the month before.
    const sinceMonthStart =
      toInstant(stored!.timestamp_end!, DEFAULT_ZONE) - toInstant(`${monthOf(today)}-01`, DEFAULT_ZONE);

    await app.goTo('/activities');
    if (Number(today.slice(8)) < 15) await button(page, 'Ver mês atual').click();
    await expect(page.getByRole('row').filter({ hasText: WORK })).toContainText(CLIENT);
    const file = path.join(await newFolder(), 'horas.xlsx');
    await app.answerSaveDialog(file);
    await button(page, 'Exportar').click();
    await button(page, 'Abrir').click();
    await expect.poll(app.opened).toEqual([file]);
    expect(await app.saveDialogs()).toEqual([expect.stringMatching(/\.xlsx$/)]);
    const [row] = await readSheet(await readFile(file));
    expect(row).toMatchObject({ Cliente: CLIENT, Projeto: PROJECT, Descrição: WORK });
    expect(cellSeconds(row!.Total)).toBe(Math.min(stored!.total, sinceMonthStart));
  });

  const token = await savedToken(app);
  await test.step('the token never reached the renderer', async () => {
    expect(token.length).toBeGreaterThan(20);
    const memory = await rendererMemory(app, await newFolder());
    expect(memory.includes(ADMIN.email)).toBe(true);
    expect(memory.includes(token)).toBe(false);
  });

  await test.step('quit with a timer running, and reopen', async () => {
    await app.clickTray(PROJECT);
    await expect.poll(() => storedActivities(app, WORK)).toHaveLength(2);
    const { start } = (await app.timer()).running!;
    await app.clickTray('Sair');
    await app.exited;
    expect(await filesHolding(app.userData, ADMIN.email)).toContain('settings.json');
    expect(await filesHolding(app.userData, token)).toEqual([]);
    expect(await filesHolding(app.userData, ADMIN.password)).toEqual([]);

    const reopened = await launch({ userData: app.userData });
    await expect(historyRow(reopened.page, WORK).first()).toBeVisible();
    const [, minutes, seconds] = /00:(\d\d):(\d\d)/.exec(await runningBar(reopened.page).innerText())!;
    expect(Math.abs(Number(minutes) * 60 + Number(seconds) - (currentInstant() - start))).toBeLessThanOrEqual(
      3,
    );
    expect((await reopened.timer()).running?.start).toBe(start);
  });
});

test('the example data is a place apart', async ({ launch }) => {
  const { page, trayLabels } = await launch();
  await choice(page, 'Explorar com dados de exemplo').click();
  await button(page, 'Consultor').click({ timeout: 90_000 });
  await expect(page.getByRole('button', { name: /^Retomar / }).first()).toBeVisible();
  expect(await trayLabels()).toContain('Dados de exemplo');

  await button(page, 'Sair do exemplo').click();
  await choice(page, 'Usar neste computador').click();
  await expect(page.getByRole('heading', { name: 'Crie o administrador' })).toBeVisible();
});

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { readSheet } from '../../support/spreadsheet';
import { button, historyRow, runningBar, signOut, startFromBar } from '../kit/controls';
import { expect, test } from '../kit/fixtures';

const WORK = 'Reunião pelo navegador';

test('the same app works in a browser, on a cookie that the page cannot read', async ({
  serve,
  openBrowser,
  newFolder,
}) => {
  const server = await serve({ example: true });
  const download = path.join(await newFolder(), 'clientes.xlsx');
  const page = await openBrowser(server.url, download);
  const loginReply = page.waitForResponse('**/v1/auth/login');
  await button(page, 'Gestor').click();
  expect(await (await loginReply).json()).not.toHaveProperty('token');

  await startFromBar(page, WORK);
  await page.reload();
  await expect(runningBar(page)).toContainText(WORK);
  await button(page, 'Parar').click();
  await expect(historyRow(page, WORK).first()).toBeVisible();

  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'Ajuda' }).getByRole('heading').nth(1)).toHaveText('Timer');
  await page.keyboard.press('Escape');

  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict' });
  expect(await page.evaluate(() => document.cookie + JSON.stringify(localStorage))).not.toContain(
    cookie!.value,
  );

  await page.goto(`${server.url}/clients`);
  await button(page, 'Exportar').click();
  await expect(async () => {
    const rows = await readSheet(await readFile(download));
    expect(rows.length).toBeGreaterThan(1);
  }).toPass({ timeout: 20_000 });

  await signOut(page);
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
  await page.goto(`${server.url}/timer`);
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
});

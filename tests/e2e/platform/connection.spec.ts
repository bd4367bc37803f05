import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { listen } from '../../support/http-stub';
import { readSheet } from '../../support/spreadsheet';
import { button, choice, fill, historyRow, runningBar, signIn, startFromBar } from '../kit/controls';
import { ADMIN, expect, test } from '../kit/fixtures';
import { storedActivities } from '../kit/hours';
import { savedToken } from '../kit/secrets';

const WORK = 'Revisão do contrato';

test('a wrong address says what is wrong, and the right one connects', async ({ launch, serve }) => {
  const site = await listen((_request, response) => response.end('<html></html>'));
  const { page, state } = await launch();
  const connect = async (address: string, outcome: string) => {
    await fill(page, { 'Endereço do servidor': address });
    await button(page, 'Conectar').click();
    await expect(page.getByText(outcome)).toBeVisible();
  };
  await choice(page, 'Conectar a um servidor').click();

  await connect('meu servidor', 'Endereço inválido');
  await connect(site.url, 'não é um servidor do Expediente');
  await connect(site.url.replace('http:', 'https:'), 'não aceitou uma conexão segura');
  await site.close();
  await connect(site.url, 'recusou a conexão');
  expect((await state()).connection).toBeNull();
  await connect(` ${new URL((await serve()).url).host}/v1/ `, 'Faça Login');
});

test('hours survive an outage, a crash and a revoked token', async ({ launch, serve }) => {
  const server = await serve();
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: server.url } });
  await signIn(app.page, ADMIN);
  await startFromBar(app.page, WORK);
  await expect.poll(() => storedActivities(app, WORK)).toHaveLength(1);

  await server.stop();
  await button(app.page, 'Parar').click();
  await expect(app.page.getByText('Será enviada quando o servidor responder')).toBeVisible();
  await expect(app.page.getByText('recusou a conexão').first()).toBeVisible();
  await app.clickTray(WORK);
  await expect.poll(app.trayLabels).toContain('2 lançamentos aguardam o servidor');
  const [stopped, resumed] = (await app.timer()).unsent;
  const token = await savedToken(app);
  await app.kill();

  const reopened = await launch({ userData: app.userData });
  await expect(runningBar(reopened.page)).toContainText(WORK);
  await server.restart();
  await expect(historyRow(reopened.page, WORK).first()).toBeVisible();
  await expect
    .poll(() => storedActivities(reopened, WORK))
    .toMatchObject([{ timestamp_end: null }, { total: stopped!.end! - stopped!.start }]);
  expect(await reopened.timer()).toMatchObject({ running: { start: resumed!.start }, unsent: [] });

  await fetch(`${server.url}/v1/auth/logout`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
  });
  await reopened.clickTray('Parar timer');
  await expect(reopened.page.getByText('Sua sessão terminou. Entre novamente.').first()).toBeVisible();
  await signIn(reopened.page, ADMIN);
  await expect(historyRow(reopened.page, WORK).nth(1)).toBeVisible();
  await expect
    .poll(() => storedActivities(reopened, WORK))
    .toMatchObject([{ timestamp_end: expect.any(String) }, { timestamp_end: expect.any(String) }]);
});

test('the timer and the export work with a server that speaks only the specification', async ({
  launch,
  serve,
  newFolder,
}) => {
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: (await serve({ specOnly: true })).url } });
  const { page } = app;
  await signIn(page, ADMIN);
  await startFromBar(page, WORK);
  expect((await app.state()).capabilities).toBeNull();
  await app.clickTray('Parar timer');
  await button(page, `Retomar ${WORK}`).first().click();
  await button(page, 'Parar').click();
  await expect(historyRow(page, WORK).nth(1)).toBeVisible();
  expect(await storedActivities(app, WORK)).toHaveLength(2);

  const folder = await newFolder();
  await app.answerSaveDialog(path.join(folder, 'clientes'));
  await app.goTo('/clients');
  await button(page, 'Exportar').click();
  await expect(page.getByText('Arquivo salvo: clientes.xlsx')).toBeVisible();
  expect(await readSheet(await readFile(path.join(folder, 'clientes.xlsx')))).toEqual([]);
});

test('a download that is cancelled or cannot be saved leaves nothing behind', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample('admin');
  const { page } = app;
  const folder = await newFolder();
  const [old, taken] = [path.join(folder, 'antigo.xlsx'), path.join(folder, 'pasta.xlsx')];
  await Promise.all([writeFile(old, 'antigo'), mkdir(taken)]);
  await app.goTo('/clients');
  const exportTo = async (file: string | null, outcome: string) => {
    await app.answerSaveDialog(file);
    await button(page, 'Exportar').click();
    await expect(page.getByText(outcome)).toBeVisible();
  };
  await exportTo(null, 'Download cancelado');
  await exportTo(path.join(folder, 'removida', 'a.xlsx'), 'a pasta escolhida não existe mais');
  await exportTo(taken, 'já existe uma pasta com esse nome');

  const halfway = await listen(({ url }, response) => {
    if (url === '/expired') return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Length': 200_000, 'Content-Type': 'application/octet-stream' });
    return response.write(Buffer.alloc(100_000), () => url === '/cut' && response.socket?.end());
  });
  const download = (name: string) =>
    app.invoke('download:url', { downloadId: name, url: `${halfway.url}/${name}` });
  await app.answerSaveDialog(old);
  await page.evaluate(() => {
    const host = Reflect.get(window, 'expediente');
    host.on('download:progress', ({ downloadId, received, total }) => {
      if (downloadId === 'stalled' && received > 0 && total === 200_000)
        host.invoke('download:cancel', { downloadId });
    });
  });
  expect(await download('stalled')).toEqual({ ok: true, value: { state: 'cancelled' } });
  expect(await download('cut')).toMatchObject({ failure: { message: expect.stringContaining('caiu') } });
  expect(await download('expired')).toMatchObject({ failure: { code: 'LINK_EXPIRED' } });
  await halfway.close();

  expect(await readdir(folder)).toEqual(['antigo.xlsx', 'pasta.xlsx']);
  expect(await readFile(old, 'utf8')).toBe('antigo');
});

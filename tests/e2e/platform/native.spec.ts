import { appendFileSync } from 'node:fs';
import path from 'node:path';
import type { Menu as NativeMenu } from 'electron';
import { activities } from '@shared/api/work/activities';
import { currentInstant, HOUR, toIso } from '@shared/domain/time';
import { INTERNAL_WORK } from '../../support/builders';
import { dictionaryOf } from '../../support/dictionary';
import { listen } from '../../support/http-stub';
import { button, field } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

declare global {
  var contextMenu: NativeMenu | undefined;
}

test('the window follows what the system does', async ({ openExample }) => {
  const app = await openExample('manager');
  const { page, electron } = app;

  await test.step('going back from a record brings back the title', async () => {
    const title = () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.getTitle());
    await app.goTo('/clients');
    await expect.poll(title).toMatch(/^Clientes/);
    await page.getByRole('row').nth(1).getByRole('link').first().click();
    await expect(page.getByRole('main').getByText('CNPJ').first()).toBeVisible();
    await expect.poll(title).not.toMatch(/^Clientes/);
    await page.evaluate(() => history.back());
    await expect.poll(title).toMatch(/^Clientes/);
  });

  await test.step('a notification that is refused waits in the window', async () => {
    await electron.evaluate(({ Notification }) => {
      Notification.prototype.show = function () {
        this.emit('failed', {}, 'Recusada');
      };
    });
    unwrap(await app.invoke('timer:stop'));
    const timestamp_start = toIso(currentInstant() - 6 * HOUR);
    await app.api(activities.create, {
      body: { ...INTERNAL_WORK, description: 'Esquecido', timestamp_start },
    });
    const notice = page.getByRole('status').filter({ hasText: 'Timer ligado há' });
    await expect(notice).toContainText('Esquecido');
    await page.reload();
    await expect(notice).toBeVisible();
    await expect.poll(app.trayLabels).toContainEqual(expect.stringMatching(/notificaç\S+ não lidas?…/));
    await expectAccessible(page);
    await screenshot(page, 'undelivered');
    await button(notice, 'Abrir').click();
    await expect(page).toHaveURL(/timer$/);
    await expect(notice).toBeHidden();
  });

  await test.step('start at login, switched off in the system, shows as off', async () => {
    test.skip(process.platform !== 'linux', "It would change the user's own login items");
    await app.goTo('/preferences');
    const setting = field(page, 'Abrir ao ligar o computador');
    await setting.dispatchEvent('click');
    await expect(setting).toBeChecked();
    appendFileSync(path.join(process.env.XDG_CONFIG_HOME!, 'autostart/expediente.desktop'), 'Hidden=true\n');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(setting).not.toBeChecked();
  });
});

test('a misspelt word in a reply is corrected', async ({ serve, launch }) => {
  test.skip(process.platform !== 'linux', "Elsewhere the dictionary is the system's");
  const asked: string[] = [];
  const mirror = await listen(({ url = '' }, response) => {
    asked.push(url);
    response.end(dictionaryOf('ajuda'));
  });
  const server = await serve({ example: true });
  const env = { EXPEDIENTE_SERVER_URL: server.url, EXPEDIENTE_DICTIONARY_URL: `${mirror.url}/` };
  const app = await launch({ env });
  const { page, electron } = app;
  await app.signInAs('manager');
  await expect.poll(() => asked[0]).toMatch(/^\/pt-br.*\.bdic$/);
  await electron.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.contextMenu = this;
    };
  });

  await app.goTo('/tickets/1/show');
  const reply = page.getByRole('main').locator('textarea').first();
  await reply.click();
  await page.keyboard.type('ajuad ');
  await expect(async () => {
    await reply.click({ button: 'right', position: { x: 24, y: 16 } });
    const labels = await electron.evaluate(() => globalThis.contextMenu?.items.map(({ label }) => label));
    expect(labels?.slice(0, 2)).toEqual(['ajuda', 'Adicionar ao dicionário']);
  }).toPass({ timeout: 20_000 });
  await screenshot(page, 'spelling');
  await electron.evaluate(() => void globalThis.contextMenu!.items[0]!.click());
  await expect(reply).toHaveValue('ajuda ');
  await mirror.close();
});

import type { Locator, Page } from 'playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';

const menuOf = (page: Page) => page.getByRole('navigation', { name: 'Menu principal' });

async function unfoldMenu(page: Page) {
  const folded = menuOf(page).getByRole('button', { expanded: false });
  await expect(menuOf(page).getByRole('link').first()).toBeVisible();
  while (await folded.count()) await folded.first().click();
}

async function expectLoaded(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText(
    /\b(undefined|null|NaN)\b|\[object|não tem permissão/,
  );
}

const hrefs = (links: Locator) => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')!));

/** Visits one screen of each route that the menu leads to, directly or through other screens' links. */
async function walk(
  page: Page,
  goTo: (path: string) => Promise<unknown>,
  check: (route: string) => Promise<void>,
) {
  await unfoldMenu(page);
  const queue = [...(await hrefs(menuOf(page).getByRole('link'))), '/profile'];
  const visited = new Set<string>();
  for (const path of queue) {
    const route = path.split('?')[0]!.replaceAll(/\d+/g, ':id');
    if (visited.has(route)) continue;
    visited.add(route);
    await test.step(route, async () => {
      const previous = page.url().endsWith(path) ? null : await page.locator('main h1').elementHandle();
      await goTo(path);
      await previous?.waitForElementState('hidden');
      await expectLoaded(page);
      const wholePeriod = page.getByRole('button', { name: 'Ver todo o período' });
      if (await wholePeriod.count()) await wholePeriod.click().then(() => expectLoaded(page));
      await check(route);
      queue.push(...(await hrefs(page.locator('main a[href^="/"]'))));
    });
  }
  return [...visited];
}

test('every screen opens on the example data, with no console error and no serious axe fault', async ({
  openExample,
}) => {
  test.slow();
  const { page, goTo, resizeWindow } = await openExample();
  await resizeWindow(1024, 640);
  let count = 0;
  const routes = await walk(page, goTo, async () => {
    // Screens share their pieces, so taking the schemes in turn covers both in half the time.
    await page.emulateMedia({ colorScheme: count++ % 2 ? 'dark' : 'light' });
    await expectAccessible(page);
  });
  expect(routes).toEqual(
    expect.arrayContaining(['/timer', '/activities/:id/edit', '/projects/create', '/activitytype/:id/show']),
  );
});

test('every screen fits a phone, in a browser, against a server that speaks only the specification', async ({
  serve,
  openBrowser,
}) => {
  test.slow();
  const server = await serve({ example: true, specOnly: true });
  const page = await openBrowser(server.url);
  await page.getByRole('button', { name: 'Entrar' }).click();
  await expect(page.getByText('Usuário é requerido')).toBeVisible();
  await page.getByLabel('E-mail').fill('ana@example.com');
  await page.getByLabel('Senha').fill('errada');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Falha no Login. Usuário ou Senha Inválido')).toBeVisible();
  await page.getByLabel('Senha').fill('exemplo123');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/timer$/);

  const routes = await walk(
    page,
    (path) =>
      page.evaluate(
        (to) => (history.pushState(null, '', to), dispatchEvent(new PopStateEvent('popstate'))),
        path,
      ),
    async (route) => {
      await page.setViewportSize({ width: 390, height: 760 });
      const overflow = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('header, main, main > *')].map(
          (part) => part.scrollWidth - part.clientWidth,
        ),
      );
      expect.soft(Math.max(...overflow), route).toBe(0);
    },
  );
  expect(routes).toContain('/clients/:id/edit');
  await page.getByRole('button', { name: 'Menu' }).click();
  await menuOf(page).getByRole('link', { name: 'Timer' }).click();
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();
});

test('the menu, the palette and the routes follow the permissions', async ({ openExample }) => {
  const { page, goTo } = await openExample('consultant');
  await expect(page).toHaveURL(/\/timer$/);
  await expect(menuOf(page).getByRole('link', { name: 'Clientes' })).toHaveCount(0);
  await goTo('/clients');
  await expect(page.getByText('Você não tem permissão para acessar essa função')).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.getByLabel('Buscar em tudo').fill('novo cliente');
  await expect(page.getByRole('dialog')).toContainText('Nenhum Resultado Encontrado');
  await page.getByLabel('Buscar em tudo').fill('PERFIL');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('carla@example.com');

  await goTo('/report');
  await expect(page).toHaveURL(/\/activities$/);
  await goTo('/nada');
  await expect(page.getByRole('heading', { name: 'Oops! Página não encontrada' })).toBeVisible();
  await page.getByRole('link', { name: 'Voltar para o Timer' }).click();

  await page.getByRole('button', { name: 'carla@example.com' }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Administrador' }).click();
  await expect(menuOf(page).getByRole('link', { name: 'Clientes' })).toBeVisible();
});

test('the menu cuts no entry short', async ({ openExample }) => {
  const { page } = await openExample();
  await unfoldMenu(page);
  const labels = menuOf(page).locator('span');
  const cut = await labels.evaluateAll((all) =>
    all.filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent),
  );
  expect(cut).toEqual([]);
});

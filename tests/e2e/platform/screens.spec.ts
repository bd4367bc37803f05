import type { Locator, Page } from 'playwright/test';
import { SPECIFIED_ROUTES } from '../../support/specification';
import { signOut } from '../kit/controls';
import { expect, expectAccessible, test } from '../kit/fixtures';

/** The same on every screen, so axe looks at it once in each scheme. */
const FRAME = ['header:has(~ main)', 'nav[aria-label="Menu principal"]'];

const OUTSIDE_THE_FRAME = {
  '/login': 'Faça Login',
  '/recover-password': /senha/i,
  '/404': 'Oops! Página não encontrada',
};

const menuOf = (page: Page) => page.getByRole('navigation', { name: 'Menu principal' });

async function unfoldMenu(page: Page) {
  const folded = menuOf(page).getByRole('button', { expanded: false });
  await expect(menuOf(page).getByRole('link').first()).toBeVisible();
  while (await folded.count()) await folded.first().click();
}

async function expectLoaded(page: Page) {
  await expect(page.locator('main h1')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('main')).not.toContainText(/\b(undefined|null|NaN)\b|\[object|não tem permissão/);
}

const hrefs = (links: Locator) => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')!));

const pathnameOf = (path: string) => path.split('?')[0]!;
const routeOf = (path: string) => pathnameOf(path).replaceAll(/\d+/g, ':id');

/** Visits one screen of each route that the menu and the screens' links lead to, and the specification's others. */
async function walk(
  page: Page,
  goTo: (path: string) => Promise<unknown>,
  check: (route: string) => Promise<void>,
) {
  await unfoldMenu(page);
  const linked = await hrefs(menuOf(page).getByRole('link'));
  const specified = SPECIFIED_ROUTES.map((route) => route.replace(':id', '1'));
  const visited = new Set<string>();
  const next = () => [...linked, ...specified].find((path) => !visited.has(routeOf(path)));
  for (let path = next(); path; path = next()) await test.step(routeOf(path), () => visit(path));
  return [...visited];

  async function visit(path: string) {
    visited.add(routeOf(path));
    const previous = page.url().endsWith(path) ? null : await page.locator('main h1').elementHandle();
    await goTo(path);
    await previous?.waitForElementState('hidden');
    await expectLoaded(page);
    expect(new URL(page.url()).pathname).toBe(pathnameOf(path));
    const wholePeriod = page.locator('main button', { hasText: 'Ver todo o período' });
    if (await wholePeriod.count())
      await wholePeriod
        .first()
        .click()
        .then(() => expectLoaded(page));
    await check(routeOf(path));
    linked.push(...(await hrefs(page.locator('main a[href^="/"]'))));
  }
}

/** Tables wider than their place, or whose naming column is left too narrow to read. */
const crampedTables = (page: Page) =>
  page.locator('main table').evaluateAll((tables) =>
    tables
      .filter((table) => {
        const main = table.querySelector('td[data-main]');
        const isCut = main && [main, ...main.children].some((part) => part.scrollWidth > part.clientWidth);
        return table.clientWidth > table.parentElement.clientWidth || (isCut && main.clientWidth < 110);
      })
      .map((table) => table.ariaLabel),
  );

test('every screen opens on the example data, with no console error, serious axe fault or cramped table', async ({
  openExample,
}) => {
  test.slow();
  const { page, goTo, resizeWindow } = await openExample();
  await resizeWindow(1024, 640);
  let count = 0;
  const check = async () => {
    // Screens share their pieces, so taking the schemes in turn covers both in half the time.
    await page.emulateMedia({ colorScheme: count++ % 2 ? 'dark' : 'light' });
    await expectAccessible(page, count > 2 ? FRAME : []);
    expect.soft(await crampedTables(page), page.url()).toEqual([]);
  };
  expect(await walk(page, goTo, check)).toEqual(expect.arrayContaining(SPECIFIED_ROUTES));

  await goTo('/');
  await expect(page).toHaveURL(/\/timer$/);
  await signOut(page);
  for (const [path, name] of Object.entries(OUTSIDE_THE_FRAME)) {
    await goTo(path);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await check();
  }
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
  expect(routes).toEqual(expect.arrayContaining(SPECIFIED_ROUTES));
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

  await page.keyboard.press('ControlOrMeta+k');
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

  await signOut(page);
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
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

import { button, choice, field, fill, link, runningBar, section } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { gatekeeping } from '../kit/gateway';
import { storedActivities } from '../kit/hours';

test('the first minutes: a timer, the checklist and the guide', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const help = page.getByRole('dialog', { name: 'Ajuda' });
  const heading = (name: string) => help.getByRole('heading', { name, exact: true });
  await page.setViewportSize({ width: 1024, height: 640 });

  await test.step('the guide opens before there is any server', async () => {
    await expect(choice(page, 'Usar neste computador')).toBeVisible();
    await app.electron.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items ?? []);
      items.find(({ label }) => label === 'Guia do usuário')!.click();
    });
    await expect(heading('Primeiros passos')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(help).toBeHidden();
  });

  await test.step('six inputs reach a running timer', async () => {
    // An input is a click, a filled field, or an Enter that submits.
    const inputs = [
      () => choice(page, 'Usar neste computador').click(),
      () => field(page, 'E-mail').fill('ana.exemplo@example.com'),
      () => field(page, 'Senha').fill(ADMIN.password),
      () => page.keyboard.press('Enter'),
      async () => {
        await expect(field(page, 'Projeto')).toHaveValue('Atividades internas');
        await field(page, 'Descrição').fill('Primeira hora');
      },
      () => page.keyboard.press('Enter'),
    ];
    for (const input of inputs) await input();
    expect(inputs).toHaveLength(6);
    await expect(runningBar(page)).toBeVisible();
    await expect
      .poll(() => storedActivities(app, 'Primeira hora'))
      .toMatchObject([{ timestamp_end: null, user: { name: 'Ana Exemplo' } }]);
  });

  await test.step('the checklist follows the data, and can be hidden', async () => {
    await expect(page.getByText('Configuração inicial: 0 de 7 passos feitos.')).toBeVisible();
    await screenshot(page, 'notice');
    await button(page, 'Ver o que falta').click();
    await link(page, 'Dê o nome à empresa').click();
    await fill(page, {
      Título: 'Exemplo',
      'Cor Primária': '#3b5bdb',
      'Cor Secundária': '#0c8599',
      Nome: 'Consultoria Exemplo',
    });
    await page.keyboard.press('F1');
    await expect(heading('A sua empresa')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(field(page, 'Nome')).toHaveValue('Consultoria Exemplo');
    await screenshot(page, 'company');
    await field(page, 'Nome').press('Enter');
    await expect(page).toHaveURL(/show$|companies$/);

    await app.goTo('/activities/dashboard');
    const card = section(page, 'Configuração inicial');
    await expect(
      card.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Feito' }) }),
    ).toHaveText([/Dê o nome/]);
    await screenshot(page, 'card');
    await button(card, 'Ocultar').click();
    await expect(card).toBeHidden();
    await app.goTo('/checklist');
    await expect(page.getByText('1 de 7 passos feitos')).toBeVisible();
    await expectAccessible(page);
    await screenshot(page, 'checklist');
  });

  await test.step('the guide opens at this screen, follows links and searches', async () => {
    await button(page, 'Ajuda').click();
    await expect(heading('Preparar para a equipe')).toBeInViewport();
    await screenshot(page, 'help');
    await link(help, 'Vínculos').click();
    await expect(heading('Vínculos')).toBeInViewport();
    await button(help, 'Voltar').click();
    await link(help, 'reset-password').click();
    await expect(heading('Commands')).toBeInViewport();
    await button(help, 'Índice').click();
    await expectAccessible(page);
    await screenshot(page, 'index');
    await field(help, 'Buscar no guia').fill('reembolso');
    await screenshot(page, 'search');
    await help.getByRole('button', { name: 'Financeiro › Reembolsos' }).click();
    await expect(heading('Reembolsos')).toBeInViewport();
  });
});

test('a project that arrives late clears the complaint that it is missing', async ({ launch, serve }) => {
  const slow = Promise.withResolvers<undefined>();
  const gateway = await gatekeeping((await serve({ example: true })).url, (call) =>
    /^GET .*(activit|timer)/.test(call) ? slow.promise : Promise.resolve(undefined),
  );
  const app = await launch();
  const { page } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: gateway.url }));
  await app.signInAs('consultant');
  await field(page, 'Descrição').fill('Primeira hora');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Projeto é requerido')).toBeVisible();

  slow.resolve(undefined);
  await expect(button(page, 'Iniciar')).toBeEnabled();
  await expect(page.getByText('é requerido')).toHaveCount(0);
  await gateway.close();
});

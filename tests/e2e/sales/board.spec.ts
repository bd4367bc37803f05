import { opportunities } from '@shared/api/sales/opportunities';
import { proposals } from '@shared/api/sales/proposals';
import { boardColumn, dragCard } from '../kit/board';
import { button, field, link } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { gatekeeping } from '../kit/gateway';

const TITLE = 'Indicadores de obras';

test('a seller moves cards by mouse and keyboard, through a slow save and a refusal', async ({
  launch,
  serve,
}) => {
  const calls: string[] = [];
  let verdict: Promise<string | undefined> = Promise.resolve(undefined);
  const gateway = await gatekeeping((await serve({ example: true })).url, (call) => {
    calls.push(call);
    return /^(PATCH|PUT)/.test(call) ? verdict : Promise.resolve(undefined);
  });
  const app = await launch();
  const { page } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: gateway.url }));
  await app.signInAs('sales');
  const [params] = (await app.api(opportunities.list, { query: { search: TITLE } })).data;
  for (const [currency, amount] of [
    ['BRL', 100_000],
    ['USD', 1000],
  ] as const) {
    const body = { name: 'Proposta', date: '2026-03-10', currency, amount, preferential: 1 } as const;
    await app.api(proposals.create, { params: { opportunityId: params.id }, body });
  }
  const savedStatus = async () => (await app.api(opportunities.show, { params })).status.name;
  const header = (status: string) => boardColumn(page, status).locator('header');
  const cardIn = (status: string) => boardColumn(page, status).getByRole('button', { name: TITLE });

  await app.goTo('/opportunity/kanban');
  await expect(page.getByRole('radio', { name: 'Minhas Oportunidades' })).toBeChecked();
  await expect(header('Prospecção')).toHaveText(/2R\$\s1\.000,00 · US\$\s10,00/);
  await expectAccessible(page);
  await screenshot(page, 'board');

  await test.step('two drags while the first save is slow', async () => {
    const slow = Promise.withResolvers<undefined>();
    verdict = slow.promise;
    calls.length = 0;
    await dragCard(page, TITLE, 'Qualificação');
    await dragCard(page, TITLE, 'Proposta');
    expect(await savedStatus()).toBe('Prospecção');
    slow.resolve(undefined);
    await expect.poll(savedStatus).toBe('Proposta');
    await expect(header('Prospecção')).toHaveText(/1R\$\s0,00$/);
    await expect(header('Qualificação')).toHaveText(/1R\$\s0,00$/);
    await expect(header('Proposta')).toHaveText(/3R\$\s366\.400,00 · US\$\s10,00/);
    expect(calls.filter((call) => call.includes('board/cards'))).toEqual([]);
  });

  // Before the refusal, whose reload could show the colleague's move.
  await test.step('a colleague moved the card first', async () => {
    await app.api(opportunities.changeStatus, { params, body: { current_status_id: 2 } });
    await dragCard(page, TITLE, 'Negociação');
    const question = page.getByRole('dialog', { name: 'Outra pessoa alterou o mesmo campo' });
    await question.getByRole('radio', { name: 'Qualificação' }).check();
    await button(question, 'Gravar').click();
    await expect(cardIn('Qualificação')).toBeVisible();
    await expect(question).toBeHidden();
    expect(await savedStatus()).toBe('Qualificação');
    await dragCard(page, TITLE, 'Proposta');
    await expect.poll(savedStatus).toBe('Proposta');
  });

  await test.step('a refused move', async () => {
    const refusal = Promise.withResolvers<string>();
    verdict = refusal.promise;
    await dragCard(page, TITLE, 'Negociação');
    refusal.resolve('Servidor em manutenção');
    await expect(page.getByRole('alert').filter({ hasText: 'Servidor em manutenção' })).toBeVisible();
    await expect(cardIn('Proposta')).toBeVisible();
    await expect(header('Negociação')).not.toContainText('US$');
    verdict = Promise.resolve(undefined);
  });

  await test.step('the keyboard, as far as the last column', async () => {
    await cardIn('Proposta').press('Space');
    // The drag starts to listen for arrows in a timer, which a scripted key can overtake.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    for (const status of ['Proposta', 'Negociação', 'Ganha']) {
      await expect(page.getByText(`${params.code} sobre a coluna ${status}.`)).toBeAttached();
      await page.keyboard.press('ArrowRight');
    }
    await expect(boardColumn(page, 'Perdida')).toHaveAttribute('data-over');
    await page.keyboard.press('Space');
    await expect(cardIn('Perdida')).toBeFocused();
    await expect.poll(savedStatus).toBe('Perdida');
  });

  await test.step('search, and a double click', async () => {
    await page.getByText('Todos', { exact: true }).click();
    await field(page, 'Pesquisar').fill('indicadores');
    await expect(page.locator('[aria-roledescription=cartão]')).toHaveCount(1);
    await cardIn('Perdida').dblclick();
    await expect(page).toHaveURL(new RegExp(`/opportunity/${params.id}/show`));
  });

  await test.step('a slow save withdraws the question about leaving its form', async () => {
    const slow = Promise.withResolvers<undefined>();
    verdict = slow.promise;
    await link(page, 'Editar').click();
    await field(page, 'Título').fill('Indicadores de canteiros');
    await button(page, 'Atualizar').click();
    await link(page, 'Leads').click();
    const question = page.getByRole('dialog', { name: 'Descartar as alterações?' });
    await expect(question).toBeVisible();
    slow.resolve(undefined);
    await expect(page.getByText('Indicadores de canteiros').first()).toBeVisible();
    await expect(question).toBeHidden();
  });

  await test.step('the dashboard has only the sales cards', async () => {
    await app.goTo('/activities/dashboard');
    await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
      'Meus próximos passos',
      'Oportunidades por status',
      'Fechamentos previstos no mês',
      'Mapeamentos a vencer',
    ]);
    await expect(page.getByRole('row', { name: /^Perdida 2 .*US\$\s10,00/ })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Mapeamentos a vencer' })).toContainText('Backup em nuvem');
    await screenshot(page, 'sales-dashboard');
  });
  await gateway.close();
});

import { button, field, fill, pick } from '../kit/controls';
import { expect, expectAccessible, test } from '../kit/fixtures';

test('an administrator keeps the catalogues and the look-up lists', async ({ openExample }) => {
  const app = await openExample();
  const { page } = app;

  await test.step('a provider and its product', async () => {
    await app.goTo('/providers/create');
    await fill(page, { Nome: 'Ótica Teste', CNPJ: '11222333000181', Cidade: 'Santos' });
    await pick(page, 'Tipo', 'Revenda');
    await field(page, 'Aceita Cotações').check();
    await button(page, 'Criar').click();
    await expect(
      page.getByRole('row', { name: /Ótica Teste.*11\.222\.333\/0001-81.*Não Sim/ }),
    ).toBeVisible();
    await page.getByRole('link', { name: 'Ótica Teste' }).click();
    await expect(page.getByText('Santos')).toBeVisible();

    await page.getByRole('link', { name: 'Novo Produto' }).click();
    await expect(field(page, 'Fabricante')).toHaveValue('Ótica Teste');
    await fill(page, { Nome: 'Lente', Descrição: 'De vidro', NCM: '0101210' });
    await button(page, 'Criar').click();
    await expect(page.getByText('NCM inválido')).toBeVisible();
    await fill(page, { NCM: '01012100' });
    await button(page, 'Criar').click();
    await expect(page.getByRole('row', { name: /Ótica Teste Lente De vidro 0101\.21\.00/ })).toBeVisible();
  });

  await test.step('a project status, moved by keyboard and by mouse', async () => {
    await app.goTo('/lookups');
    await button(page, 'Estados de projeto').click();
    await button(page, 'Novo').click();
    await fill(page, { Nome: 'Garantia', Cor: '#0c8599' });
    await field(page, 'Nome').press('Enter');
    const rows = page.getByRole('region', { name: 'Estados de projeto' }).getByRole('listitem');
    await expect(rows.last()).toHaveText('Garantia');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);

    await button(page, 'Mover Garantia').focus();
    for (const key of ['Up', 'Up', 'Up', 'Down', 'Down']) await page.keyboard.press(`Arrow${key}`);
    await expect(rows.nth(5)).toHaveText('Garantia');
    await button(page, 'Mover Garantia').hover();
    await page.mouse.down();
    const first = (await rows.first().boundingBox())!;
    await page.mouse.move(first.x + 20, first.y + 20, { steps: 5 });
    // The drop goes where the list has last drawn it, which lags behind the mouse.
    await expect.poll(async () => (await rows.first().boundingBox())!.y).toBeGreaterThan(first.y);
    await page.mouse.up();
    await expect(rows.first()).toHaveText('Garantia');
  });

  await test.step('a status in use stays, and pickers follow the order', async () => {
    await button(page, 'Remover Pausado').press('Enter');
    await button(page, 'Remover').click();
    await expect(page.getByText('Este registro não pode ser removido porque tem outros')).toBeVisible();
    await app.goTo('/projects/create');
    await field(page, 'Status').click();
    await expect(page.getByRole('option').first()).toHaveText('Garantia');
  });
});

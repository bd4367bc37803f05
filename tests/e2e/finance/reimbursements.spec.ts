import { button, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

test('finance opens an account, reimburses a person from it, and finds that in the cash flow', async ({
  launch,
  serve,
}) => {
  const app = await launch();
  unwrap(
    await app.invoke('connection:choose', { mode: 'remote', url: (await serve({ example: true })).url }),
  );
  await app.signInAs('finance');
  const { page } = app;
  const heading = (name: string | RegExp) => page.getByRole('heading', { name, level: 1 });

  await test.step('the account', async () => {
    await app.goTo('/finances-accounts/types');
    await button(page, 'Novo').click();
    await fill(page, { Nome: 'Digital' });
    await button(page, 'Criar').click();
    await button(page, 'Editar Digital').click();
    await fill(page, { Nome: 'Carteira digital' });
    await button(page, 'Salvar').click();
    await expect(button(page, 'Editar Carteira digital')).toBeVisible();
    await app.goTo('/finance/accounts/create');
    await expect(heading('Nova Conta')).toBeVisible();
    await fill(page, { Nome: 'Viagens', 'Saldo inicial': '-1.000,00' });
    await pick(page, 'Empresa');
    await pick(page, 'Tipo', 'Carteira digital');
    await button(page, 'Criar').click();
    await expect(rowsOf(page).filter({ hasText: 'Viagens' })).toContainText('-R$ 1.000,00');
  });

  await test.step('the review', async () => {
    await app.goTo('/finance/reimbursements');
    await expect(heading('Reembolsos')).toBeVisible();
    await rowsOf(page).getByRole('link').first().click();
    await page
      .getByRole('button', { name: /^Devolver / })
      .first()
      .click();
    await fill(page, { Motivo: 'Nota ilegível' });
    await button(page, 'Devolver').click();
    const returned = rowsOf(page.getByRole('region', { name: 'Devolvidas' })).filter({
      hasText: 'Nota ilegível',
    });
    await expect(returned).toBeVisible();
    await expectAccessible(page);
    await screenshot(page, 'reimbursement-review');
    await returned.getByRole('link').click();
    await expect(page.getByText('Devolvida pelo financeiro: Nota ilegível')).toBeVisible();
    await screenshot(page, 'reimbursement-returned');
    await button(page, 'Reenviar como está').click();
    await expect(button(page, 'Reenviar como está')).toBeHidden();
    await page.goBack();
    await expect(page.getByRole('region', { name: 'A reembolsar' })).toBeVisible();
    await expect(returned).toBeHidden();
    await button(page, 'Gerar reembolso').click();
    await pick(page, 'Conta', 'Viagens');
    await button(page, 'Gerar conta a pagar').click();
    await rowsOf(page.getByRole('region', { name: /^Despesas de / }))
      .getByRole('link')
      .first()
      .click();
    await expect(page.getByText('a pagar, e não pode ser alterada')).toBeVisible();
    await expect(link(page, 'Editar')).toBeHidden();
  });

  await test.step('the reports, and undoing', async () => {
    await app.goTo('/finance/cash-flow');
    await expect(rowsOf(page)).toHaveCount(7);
    await screenshot(page, 'reimbursement-cash-flow');
    await app.goTo('/finance/result');
    await expect(link(page, 'Aluguel')).toBeVisible();
    await screenshot(page, 'reimbursement-result');
    await pick(page, 'Conta', 'Viagens');
    await expect(rowsOf(page)).toHaveCount(1);
    await link(page, 'Reembolsos de despesas').click();
    await page.getByRole('link', { name: /^Reembolso até/ }).click();
    await button(page, 'Desfazer reembolso').click();
    await button(page, 'Desfazer').click();
    await expect(heading('Reembolsos')).toBeVisible();
  });
});

import { accounts } from '@shared/api/finance/accounts';
import { expenses } from '@shared/api/work/expenses';
import { CNPJ } from '../../support/builders';
import { button, choice, field, fill, link, pick } from '../kit/controls';
import { ADMIN, expect, expectAccessible, test } from '../kit/fixtures';

test('a form with nothing to pick leads to what it needs, and comes back as it was left', async ({
  launch,
}) => {
  const { page, goTo, api } = await launch();
  await choice(page, 'Usar neste computador').click();
  await fill(page, { Nome: 'Ana Exemplo', 'E-mail': ADMIN.email, Senha: ADMIN.password });
  await button(page, 'Criar administrador').click();
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();

  await goTo('/opportunity/create');
  await fill(page, { Título: 'Portal de pedidos' });
  await expect(page.getByText('Ainda não há gerentes de conta.')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Cadastrar').click();
  await pick(page, 'Usuário', 'Ana');
  await button(page, 'Criar').click();

  await expect(field(page, 'Título')).toHaveValue('Portal de pedidos');
  await expect(field(page, 'Gerente')).toHaveValue('Ana Exemplo');
  await expect(link(page, 'Cadastrar')).toBeHidden();
  await button(page, 'Criar').click();
  await expect(page.getByRole('heading', { name: 'Portal de pedidos' })).toBeVisible();

  await test.step('from a dialog, the form opens above it', async () => {
    const provider = page.getByRole('dialog', { name: /Fornecedor/ });
    await button(page, 'Nova Cotação').click();
    await fill(page, { Código: 'COT-7' });
    await button(page, 'Cadastrar').first().click();
    await expect(field(provider, 'Nome')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(1);

    await button(page, 'Cadastrar').first().click();
    await fill(page, { Nome: 'Fábrica Modelo', CNPJ });
    await field(provider, 'Tipo').fill('Fabricante');
    await page.getByRole('option', { name: 'Fabricante' }).click();
    await expectAccessible(page);
    await button(provider, 'Criar').click();
    await expect(provider).toBeHidden();
    await expect(field(page, 'Código')).toHaveValue('COT-7');
    await pick(page, 'Fornecedor da cotação', 'Fábrica');
    await button(page, 'Cancelar').click();
    await button(page, 'Descartar').click();
  });

  await test.step('an only account needs no choosing', async () => {
    await api(accounts.create, { body: { name: 'Caixa', company_id: 1, type_id: 1 } });
    await api(expenses.create, {
      body: {
        type_id: 2,
        center_id: 1,
        description: 'Almoço',
        date: '2025-03-10',
        amount: 30,
        refundable: true,
      },
    });
    await goTo('/finance/reimbursements/1');
    await button(page, 'Gerar reembolso').click();
    await expect(field(page, 'Conta')).toHaveValue('Caixa');
  });
});

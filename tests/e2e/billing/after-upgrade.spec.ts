import { unpackDataFolder } from '../../support/release';
import { button, field, fill, link, pick, rowsOf, section, signIn, signOut } from '../kit/controls';
import { expect, screenshot, test, unwrap } from '../kit/fixtures';

test("each role ends a month on release 0.1.0's data, from a client's ticket to an invoice", async ({
  launch,
  newFolder,
  setClock,
}) => {
  test.slow();
  setClock('2027-01-04 10:00:00');
  const userData = await newFolder();
  unpackDataFolder(userData);
  const { page, goTo, invoke } = await launch({ userData });
  unwrap(await invoke('connection:choose', { mode: 'local' }));
  const dialog = page.getByRole('dialog');
  const text = page.locator('main textarea').first();
  const as = (email: string, work: () => Promise<void>) =>
    test.step(email, async () => {
      await signIn(page, { email, password: 'exemplo123' });
      await expect(page.getByRole('button', { name: email })).toBeVisible();
      await expect(page).not.toHaveURL(/\/(login)?$/);
      await work();
      await signOut(page);
    });
  async function save(name = 'Salvar') {
    await button(dialog, name).click();
    await expect(dialog).toHaveCount(0);
  }

  await as('clara@aurora.example', async () => {
    await link(page, 'Novo Ticket').click();
    await field(page, 'Título').fill('Nota não imprime');
    await text.fill('Desde ontem.');
    await button(page, 'Criar').click();
    await expect(page.getByRole('heading', { name: 'Nota não imprime' })).toBeVisible();
  });

  await as('carla@example.com', async () => {
    await goTo('/tickets');
    await link(page, 'Nota não imprime').click();
    await text.fill('Resolvido.');
    await fill(page, { Início: '30/12/2026 09:00', Fim: '30/12/2026 15:30' });
    await button(page, 'Enviar e fechar').click();
    await expect(button(page, 'Enviar e reabrir')).toBeVisible();
    await goTo('/month-closings');
    await button(page, 'Enviar para aprovação').click();
    await save('Enviar');
  });

  await as('gustavo@example.com', async () => {
    await goTo('/month-closings');
    await button(page, 'Fechar para todos').click();
    await button(dialog, 'Fechar o mês').click();
    await button(dialog, 'Fechar também os meses anteriores').click();
    await expect(dialog).toContainText('Mês fechado para 5 pessoas');
    await expect(dialog).toContainText('Ana Exemplo: Há um timer em andamento');
    await save('Voltar');
    await screenshot(page, 'closed-after-upgrade');
  });

  await as('fabio@example.com', async () => {
    await goTo('/billing');
    await link(page, 'Configurar o faturamento').click();
    await fill(page, { 'Primeiro mês faturado aqui': '12/2026' });
    await pick(page, 'Conta que recebe', 'movimento');
    await pick(page, 'Regime da empresa', 'Simples');
    await button(page, 'Salvar').click();
    await expect(section(page, 'A faturar')).toContainText('Falta o valor da hora para 24:06:13');

    await goTo('/billing/rates');
    await button(page, 'Novo valor').click();
    await expect(field(page, 'A partir de')).toHaveValue('01/12/2026');
    await fill(page, { 'Valor da hora': '150' });
    await save();

    await goTo('/billing');
    await link(page, 'Colégio Imaginário').click();
    await button(page, 'Emitir').click();
    await save('Emitir');
    await expect(page.getByRole('heading', { name: 'Fatura nº 1' })).toBeVisible();
    await expect(rowsOf(section(page, 'Linhas'))).toContainText('R$ 3.615,54');
  });
});

import { startSmtpServer } from '../../support/smtp-server';
import { button, field, fill, link, pick, signIn, signOut } from '../kit/controls';
import { ADMIN, expect, expectAccessible, test } from '../kit/fixtures';

const NEW_PASSWORD = 'senha-nova';

test('an administrator sets mail up, and a forgotten password is recovered by code', async ({
  openExample,
}) => {
  const smtp = await startSmtpServer();
  const { host, port, username, password, from_address } = smtp.settings;
  const app = await openExample('admin');
  const { page } = app;
  const forgot = page.getByRole('link', { name: 'Esqueci minha senha' });
  const sendTest = button(page, 'Enviar e-mail de teste');

  await test.step('without mail, the screen says whom to ask', async () => {
    await signOut(page);
    await forgot.click();
    await expect(page.getByText('Peça ao administrador')).toBeVisible();
    await page.getByRole('link', { name: 'Voltar para o login' }).click();
    await button(page, 'Administrador').click();
    await expect(page).toHaveURL(/\/timer$/);
  });

  await test.step('the test names a wrong password, and then sends', async () => {
    await app.goTo('/mail/settings');
    await fill(page, {
      Servidor: host,
      Porta: String(port),
      Usuário: username,
      Senha: 'errada',
      Remetente: from_address,
    });
    await pick(page, 'Segurança', 'Sem criptografia');
    await button(page, 'Salvar').click();
    await sendTest.click();
    await expect(page.getByText('recusou o usuário ou a senha')).toBeVisible();
    await fill(page, { Senha: password });
    await button(page, 'Salvar').click();
    await sendTest.click();
    await expect(page.getByText('O servidor aceitou o e-mail de teste')).toBeVisible();
  });
  await test.step("a ticket's composer names who will be mailed", async () => {
    await app.goTo('/tickets');
    await link(page, 'Cupom não fecha no caixa 4').click();
    await expect(page.getByText(/Vai por e-mail para .* e Gerente Fictício/)).toBeVisible();
  });
  const [email] = smtp.received[0].recipients;

  await test.step('a refused code shows in the queue, and goes on retry', async () => {
    smtp.refuse.recipient = 550;
    await app.invoke('api:request', { method: 'POST', path: 'auth/recovery', body: { email } });
    await app.goTo('/mail/queue');
    await expect(page.getByRole('row', { name: /Falhou.*recusou o destinatário/ })).toBeVisible();
    delete smtp.refuse.recipient;
    await button(page, 'Tentar agora').click();
    await expect(page.getByRole('row', { name: /Enviado/ })).toBeVisible();
  });

  await test.step('the code sets a new password', async () => {
    await signOut(page);
    await forgot.click();
    await expect(button(page, 'Pedir código')).toBeVisible();
    await fill(page, { 'E-mail': email });
    await button(page, 'Pedir código').click();
    await expect.poll(() => smtp.received.length).toBe(3);
    await expect(button(page, 'Alterar senha')).toBeVisible();
    await button(page, 'Pedir outro código').click();
    await button(page, 'Já tenho um código').click();
    await expect(field(page, 'Código')).toBeVisible();
    await expect(field(page, 'E-mail')).toHaveValue(email);
    await page.reload();
    await fill(page, { Código: /\d{8}/.exec(smtp.received[2].text)[0], 'Nova senha': NEW_PASSWORD });
    await expectAccessible(page);
    await button(page, 'Alterar senha').click();
    await signIn(page, { email, password: NEW_PASSWORD });
    await expect(page).toHaveURL(/\/timer$/);
  });
  await smtp.close();
});

test('someone alone on their computer resets the password there', async ({ launch }) => {
  const { page } = await launch();
  await page.getByText('Usar neste computador').click();
  await fill(page, { Nome: 'Ana Exemplo', 'E-mail': ADMIN.email, Senha: ADMIN.password });
  await button(page, 'Criar administrador').click();
  await signOut(page);
  await page.getByRole('link', { name: 'Esqueci minha senha' }).click();
  await fill(page, { 'Nova senha': NEW_PASSWORD, 'E-mail': ADMIN.email });
  await button(page, 'Alterar senha').click();
  await signIn(page, { email: ADMIN.email, password: NEW_PASSWORD });
  await expect(page).toHaveURL(/\/timer$/);
});

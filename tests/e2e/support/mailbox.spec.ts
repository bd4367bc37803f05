import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { freePort } from '../../support/free-port';
import { button, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

test('mail from strangers is reviewed, and a mailbox that cannot be read is announced', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample('admin');
  const { page } = app;
  await link(page, '2 e-mails aguardam revisão').click();
  await expect(rowsOf(page)).toHaveText([/paula@/, /Toner/]);
  await screenshot(page, 'mailbox');
  const file = path.join(await newFolder(), 'mensagem.eml');
  await app.answerSaveDialog(file);
  await button(rowsOf(page).last(), 'Baixar original').click();
  await expect(page.getByText('Arquivo salvo')).toBeVisible();
  expect(await readFile(file, 'utf8')).toContain('Subject: Toner');
  await button(rowsOf(page).last(), 'Descartar').click();
  await button(page.getByRole('dialog'), 'Descartar').click();
  await expect(rowsOf(page)).toHaveCount(1);
  await button(page, 'Escolher cliente').click();
  await pick(page, 'Cliente');
  await fill(page, { 'Nome do autor': 'Paula Revisada' });
  await screenshot(page, 'mailbox-accept');
  await button(page, 'Levar ao ticket').click();
  await expect(page.getByText('A mensagem está no ticket')).toBeVisible();
  await app.goTo('/tickets');
  await expect(rowsOf(page).filter({ hasText: 'Não consigo entrar' })).toContainText('Paula Revisada');

  await test.step('a reply shows its image and its folded answers, and can be made internal', async () => {
    await link(page, 'Cupom não fecha no caixa 4').click();
    const reply = page.getByRole('article');
    await expect(reply.getByRole('img', { name: 'Tela do erro' })).toHaveJSProperty('naturalWidth', 320);
    await expect(reply).not.toContainText('Só no 4.');
    await button(reply, 'Mostrar texto citado').click();
    await expect(reply).toContainText('Só no 4.');
    await button(page, 'Adicionar em cópia').click();
    await fill(page, { 'E-mail': 'contador@escritorio.example' });
    await button(page.getByRole('dialog'), 'Adicionar').click();
    await expect(page.getByRole('list', { name: 'Em cópia' })).toContainText(/Gerente Fictício.*contador@/);
    await screenshot(page, 'ticket-by-mail');
    await expectAccessible(page);
    await button(reply, 'Tornar nota interna').click();
    await button(page.getByRole('dialog'), 'Tornar interna').click();
    await expect(reply).toContainText('Nota interna');
  });

  await app.goTo('/ticket-notices/watchers');
  await pick(page, 'Quem é avisado quando o cliente escreve');
  await page.keyboard.press('Escape');
  await button(page, 'Salvar').click();
  await expect(page.getByText('Configuração salva')).toBeVisible();
  await screenshot(page, 'ticket-watchers');

  await app.goTo('/mailbox/settings');
  await pick(page, 'Provedor', 'Microsoft 365');
  await expect(page.getByLabel('Servidor', { exact: true })).toHaveValue('outlook.office365.com');
  await expect(page.getByLabel('Segredo do aplicativo', { exact: true })).toBeVisible();
  await screenshot(page, 'mailbox-microsoft');
  await pick(page, 'Provedor', 'Outro');
  const Porta = String(await freePort());
  await fill(page, { Servidor: '127.0.0.1', Porta, Usuário: 'suporte@example.com', Senha: 'segredo' });
  await button(page, 'Salvar').click();
  await button(page, 'Testar conexão').click();
  await expect(page.getByRole('alert').filter({ hasText: 'recusou a conexão' })).toBeVisible();
  await expect(page.getByText('Última falha')).toBeVisible();
  await app.goTo('/mailbox/messages');
  await expect(page.getByText('A caixa de entrada não pôde ser lida')).toBeVisible();
  await expectAccessible(page);
});

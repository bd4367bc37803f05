import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { freePort } from '../../support/free-port';
import { button, fill, link, pick, rowsOf } from './controls';
import { expect, expectAccessible, screenshot, test } from './fixtures';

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
  await screenshot(page, 'mailbox-accept');
  await button(page, 'Levar ao ticket').click();
  await expect(page.getByText('A mensagem está no ticket')).toBeVisible();
  await app.goTo('/tickets');
  await expect(link(page, 'Não consigo entrar no sistema')).toBeVisible();

  await app.goTo('/mailbox/settings');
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

import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright/test';
import { EXAMPLE_PASSWORD } from '@server/people/installation/example-accounts';
import { mail } from '@shared/api/platform/mail';
import { readPdf } from '../../support/pdf';
import { startSmtpServer } from '../../support/smtp-server';
import { button, field, fill, pick, rowsOf, section, signIn } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

const send = (page: Page) => button(page.getByRole('dialog'), 'Enviar');

async function add(page: Page, title: string, complete: () => Promise<void>) {
  await button(page, title).click();
  await complete();
  await button(page.getByRole('dialog'), 'Adicionar').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an order is made, filled in and e-mailed, and finance only reads it', async ({
  openExample,
  newFolder,
}) => {
  const smtp = await startSmtpServer();
  const app = await openExample('admin');
  const { page } = app;
  const folder = await newFolder();

  await test.step('the form', async () => {
    await app.goTo('/orders/create');
    await button(page, 'Criar').click();
    await expect(page.getByText('Empresa Faturamento é requerido')).toBeVisible();
    await fill(page, { Nome: 'Rede da filial' });
    await pick(page, 'Tipo', 'Externo');
    for (const name of ['Fornecedor', 'Método de Pagamento', 'Empresa de Faturamento'])
      await pick(page, name);
    await button(page, 'Criar').click();
    await expect(page.getByRole('heading', { name: 'Rede da filial' })).toBeVisible();
  });
  const orderPath = /\/orders\/\d+\/show/.exec(page.url())[0];

  await test.step('its parts', async () => {
    await add(page, 'Novo Item', () =>
      fill(page, {
        Descrição: 'Switch',
        'Part Number': 'SW-1',
        'Preço de Custo': '1.000,10',
        'Preço de Venda': '1.400,50',
      }),
    );
    await add(page, 'Novo Participante', async () => {
      await pick(page, 'Usuário');
      await pick(page, 'Tipo', 'Técnico');
    });
    await writeFile(path.join(folder, 'planta.txt'), 'sala 2');
    await add(page, 'Novo Anexo', async () => {
      await fill(page, { Descrição: 'Planta' });
      await page
        .getByRole('dialog')
        .locator('input[type=file]')
        .setInputFiles(path.join(folder, 'planta.txt'));
    });
    await app.answerSaveDialog(path.join(folder, 'copia.txt'));
    await button(page, 'planta.txt').click();
    await expect(page.getByText('Arquivo salvo: copia.txt')).toBeVisible();
    expect(await readFile(path.join(folder, 'copia.txt'), 'utf8')).toBe('sala 2');
    await fill(page, { Comentário: 'Entregar de manhã' });
    await button(page, 'Enviar').click();
    await expect(section(page, 'Interações').getByRole('article')).toContainText('Entregar de manhã');
    await pick(page, 'Status', 'Confirmado');
    await expect(page.getByText('Pedido Atualizado')).toBeVisible();
  });

  await test.step('the e-mail says what really happened', async () => {
    await app.resizeWindow(1024, 640);
    await button(page, 'E-mail').click();
    await expect(page.getByText('O envio de e-mails não está configurado')).toBeVisible();
    await expect(send(page)).toBeDisabled();
    await expect(send(page)).toBeInViewport({ ratio: 1 });
    await app.api(mail.saveSettings, { body: smtp.settings });
    await button(page, 'Cancelar').click();

    smtp.refuse.recipient = 550;
    await button(page, 'E-mail').click();
    await fill(page, { Para: 'errado@example.com' });
    await expect(send(page)).toBeEnabled();
    await expectAccessible(page);
    await screenshot(page, 'order-email');
    await send(page).click();
    await expect(rowsOf(section(page, 'E-mails'))).toHaveText([/recusou o destinatário.*Falhou/], {
      timeout: 30_000,
    });
    await expect(page.getByText('Email Enviado com Sucesso')).toBeHidden();

    delete smtp.refuse.recipient;
    await button(page, 'E-mail').click();
    await fill(page, { Para: 'vendas@example.com' });
    await send(page).click();
    await expect(page.getByText('Email Enviado com Sucesso')).toBeVisible({ timeout: 30_000 });
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['vendas@example.com']]);
    expect(await readPdf(smtp.received[0].attachments[0].content)).toContain('Total 1.000,10');
    await page.getByRole('heading', { name: 'Rede da filial' }).scrollIntoViewIfNeeded();
    await screenshot(page, 'order');
  });

  await test.step('finance', async () => {
    await app.signInAs('finance');
    await app.goTo(orderPath);
    await expect(rowsOf(section(page, 'Itens'))).toHaveText([/Switch/]);
    await expect(page.getByRole('button', { name: /^(Novo|Editar|Remover|Enviar)/ })).toHaveCount(0);
    await expect(field(page, 'Status')).toBeHidden();
    await app.answerSaveDialog(path.join(folder, 'pedido.pdf'));
    await button(page, 'PDF').click();
    await expect(page.getByText('Arquivo salvo: pedido.pdf')).toBeVisible();
  });
  await smtp.close();
});

test("an order is edited and previewed with the specification's calls alone", async ({ launch, serve }) => {
  const app = await launch();
  const { url } = await serve({ example: true, specOnly: true });
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url }));
  const { page } = app;
  await signIn(page, { email: 'ana@example.com', password: EXAMPLE_PASSWORD });
  await expect(page.getByRole('navigation').first()).toBeVisible();
  await app.goTo('/orders/1/edit');
  await fill(page, { Vencimento: '31/01/2031', Observações: 'Embalar em separado' });
  await button(page, 'Atualizar').click();
  await expect(section(page, 'Observações')).toContainText('Embalar em separado');
  await expect(page.getByRole('complementary', { name: 'Detalhes' })).toContainText('31/01/2031');
  await expect(button(page, 'PDF')).toBeHidden();
  await button(page, 'E-mail').click();
  await expect(page.getByRole('dialog')).toContainText('Segue em anexo o pedido 1');
  await expect(field(page, 'Para')).toBeHidden();
  await send(page).click();
  await expect(page.getByText('O envio de e-mails não está configurado')).toBeVisible();
});

import { truncate, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright/test';
import { LIMITS } from '@shared/api/core/limits';
import { files } from '@shared/api/platform/files';
import { button, field, fill, pick, signOut } from '../kit/controls';
import { expect, test } from '../kit/fixtures';

const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 30" width="120" height="30">
  <title>intacto</title><rect width="120" height="30" rx="8" fill="#0f766e"/>
  <script>document.title = 'executou'</script></svg>`;

async function chooseLogo(page: Page, file: Parameters<Page['setInputFiles']>[1]) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Enviar imagem: Logo URL').click();
  await (await chooser).setFiles(file);
}

test('an administrator rebrands the app, and keeps contacts and account managers', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample();
  const { page } = app;
  const topLogo = page.getByRole('banner').getByRole('img', { name: 'Marca Nova' });

  await test.step('a contact, from the page of its client', async () => {
    await app.goTo('/clients/1/show');
    await page.getByRole('link', { name: 'Novo Contato' }).click();
    await fill(page, { Nome: 'Contato de Teste', 'E-Mail': 'sem e-mail' });
    await button(page, 'Criar').click();
    await expect(page.getByRole('region', { name: 'Contatos' })).toContainText('Contato de Teste');
  });

  await test.step('an account manager', async () => {
    await app.goTo('/managers/create');
    await button(page, 'Criar').click();
    await expect(page.getByText('Usuário é requerido')).toBeVisible();
    await pick(page, 'Usuário');
    await pick(page, 'Cliente', 'Hipótese');
    await button(page, 'Criar').click();
    await expect(page.getByRole('row', { name: /Hipótese/ })).toBeVisible();
  });

  await test.step('an oversize logo is not sent', async () => {
    await app.goTo('/companies/1/edit');
    const huge = path.join(await newFolder(), 'enorme.png');
    await writeFile(huge, '');
    await truncate(huge, LIMITS.uploadBytes + 1);
    const { total } = await app.api(files.list, {});
    await chooseLogo(page, huge);
    await expect(page.getByText('O arquivo "enorme.png" passa do limite de 25 MB.')).toBeVisible();
    expect((await app.api(files.list, {})).total).toBe(total);
  });

  await test.step('the preview follows the form, and the window follows on saving', async () => {
    await fill(page, { 'Cor Primária': '0f766e', Título: 'Marca Nova' });
    await chooseLogo(page, {
      name: 'marca nova.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(SCRIPTED_SVG),
    });
    await expect(field(page, 'Logo URL')).toHaveValue('marca nova.svg');
    const preview = page.getByRole('group', { name: 'Prévia' });
    await expect(preview.getByRole('img', { name: 'Marca Nova' })).toHaveCount(2);
    await expect(preview.getByText('Entrar')).toHaveCSS('background-color', 'rgb(15, 118, 110)');
    await expect(topLogo).toHaveCount(0);

    await button(page, 'Atualizar').click();
    await expect(topLogo).toHaveJSProperty('naturalWidth', 120);
    await expect(page).toHaveTitle(/Empresas.*Marca Nova/);
  });

  await test.step("the logo's script does not run, even when it is opened as a page", async () => {
    const titleOnOpening = (url: string) =>
      app.electron.evaluate(async ({ BrowserWindow }, address) => {
        const viewer = new BrowserWindow({ show: false });
        await viewer.loadURL(address);
        const title = viewer.webContents.getTitle();
        viewer.destroy();
        return title;
      }, url);
    expect(await titleOnOpening(`data:image/svg+xml,${encodeURIComponent(SCRIPTED_SVG)}`)).toBe('executou');
    expect(await titleOnOpening((await topLogo.getAttribute('src'))!)).toBe('intacto');
  });

  await test.step('the login page follows too', async () => {
    await signOut(page);
    await expect(button(page, 'Entrar')).toHaveCSS('background-color', 'rgb(15, 118, 110)');
    await expect(page.getByRole('img', { name: 'Marca Nova' })).toHaveJSProperty('naturalWidth', 120);
    await expect(page).toHaveTitle('Marca Nova');
  });
});

import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { MAX_PDF_ROWS, pdfTable } from '@server/platform/pdf/table';
import { companies } from '@shared/api/people/companies';
import { files, LOGO_DIR } from '@shared/api/platform/files';
import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { ticketReport } from '@shared/api/support/ticket-report';
import { download, upload } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { readPdf, readPdfPages } from '../../support/pdf';
import { openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const { id: client_id } = await createClient(admin);

async function print() {
  const query = { client_id, start_date: '2000-01-01', end_date: '2099-12-31' };
  return download((await admin.call(ticketReport.pdf, { query })).url);
}

async function setLogo(content: string | Uint8Array, type: string) {
  const [file] = await admin.call(files.create, {
    body: { dir: LOGO_DIR },
    files: [upload('logo', content, type)],
  });
  await admin.call(companies.update, {
    params: { id: 1 },
    body: { name: 'Soluções Fictícias', logo_url: file.url },
  });
  return path.join(server.dataDir, 'files', file.url.split('/').at(-2));
}

test('a logo is printed, and a broken one is left out', async () => {
  const png = await readFile('resources/icon.png');
  await setLogo(png, 'image/png');
  expect(String(await print())).toContain('/Subtype /Image');
  // Release 0.1.0 stored such files.
  for (const [whole, broken, type] of [
    [png, Buffer.from(png).fill(7, 200, 400), 'image/png'],
    ['<svg/>', '<svg não é SVG', 'image/svg+xml'],
  ] as const) {
    await writeFile(await setLogo(whole, type), broken);
    expect(await readPdf(await print())).toContain('Soluções Fictícias');
  }
  await setLogo(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><text y="20">Marca</text></svg>',
    'image/svg+xml',
  );
  expect(await readPdf(await print())).toContain('Marca');
});

test('rich text keeps its words, lists and uneven tables', async () => {
  const description = `<h2>Atenção</h2><p>Um <em>dois</em><br>1 &lt; 2 <img alt="selo"></p>
    <ol start="3"><li>item<ul><li>subitem</li></ul></li></ol><hr><blockquote>citação</blockquote><ul></ul>
    <table><tr><th>A</th><th>B</th></tr><tr><td>só uma</td></tr></table><table></table>`;
  await admin.call(pdfTemplates.update, { params: { id: 1 }, body: { description } });
  const text = await readPdf(await print());
  for (const words of ['Atenção Um dois 1 < 2 selo', '3.', 'subitem', 'citação', 'A B só uma'])
    expect(text).toContain(words);
});

test('emoji and symbols are drawn, in a table and in the heading', async () => {
  const title = '🚨 Urgente ✅ A → B ★ ① 50 € ™';
  const client = await createClient(admin, { name: 'Padaria 🥖' });
  await openTicket(admin, client.id, { title });
  const query = { client_id: client.id, start_date: '2000-01-01', end_date: '2099-12-31' };
  // A glyph that the font lacks reads back as U+0000.
  const text = await readPdf(await download((await admin.call(ticketReport.pdf, { query })).url));
  expect(text).toContain(title);
  expect(text).toContain('Padaria 🥖 ·');
  expect(text).not.toContain('\0');
});

test('a long table loses no row, and every page has its header and number', async () => {
  const titles = Array.from({ length: 90 }, (_, index) => `Pedido-${index}-fim`);
  for (const title of [...titles, 'W'.repeat(200)]) await openTicket(admin, client_id, { title });
  const pages = await readPdfPages(await print());
  expect(pages.length).toBeGreaterThan(1);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain('Título Solicitante');
    expect(page).toContain(`Página ${index + 1} de ${pages.length}`);
  }
  expect(pages.join(' ').match(/Pedido-\d+-fim/g)).toEqual(titles);
  expect(pages.join('').match(/W/g)).toHaveLength(200);
});

test('a table beyond the limit is refused', async () => {
  const batches = [Array.from({ length: MAX_PDF_ROWS + 1 }, () => 'linha')];
  await expect(pdfTable({ columns: [{ header: 'Nome', value: String }], batches })).rejects.toThrow(
    'até 10.000 linhas',
  );
});

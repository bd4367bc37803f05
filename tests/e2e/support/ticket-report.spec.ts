import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { PDF_NEEDS_FILTERS } from '@shared/api/support/ticket-report';
import { tickets } from '@shared/api/support/tickets';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { CNPJ } from '../../support/builders';
import { readPdf } from '../../support/pdf';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { button, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

test("a client's tickets add up on screen, in the spreadsheet and in the PDF", async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample();
  const { page, api } = app;
  const client = await api(clients.create, { body: { name: 'Ótica Inventada', cnpj: CNPJ } });
  const me = (await app.state()).user!;
  const ticket = await api(tickets.create, {
    body: {
      title: 'Emissão travada',
      description: '<p>Parou.</p>',
      priority_id: 1,
      status_id: 1,
      client_id: client.id,
      user_id: me.id,
    },
  });
  const today = dayOf(currentInstant(), DEFAULT_ZONE);
  await api(activities.create, {
    body: {
      ticket_id: ticket.id,
      description: 'Plantão',
      timestamp_start: `${today} 00:00:00`,
      timestamp_end: `${today} 00:00:02`,
    },
  });

  await link(page, 'Tickets').first().click();
  await page.locator('a[href="/tickets-report"]').click();
  await button(page, 'Exportar PDF').waitFor();
  // Before the 15th it opens on last month.
  if (today.slice(8) < '15') await button(page, 'Ver mês atual').click();
  await expect(page.getByRole('img', { name: /Tickets com mais horas/ })).toContainText('#');
  await screenshot(page, 'ticket-report');
  await expectAccessible(page);
  await button(page, 'Exportar PDF').click();
  await expect(page.getByText(PDF_NEEDS_FILTERS)).toBeVisible();

  await pick(page, 'Cliente', 'Ótica Inventada');
  await expect(rowsOf(page)).toHaveText([/Emissão travada/]);
  await expect(page.locator('tfoot')).toHaveText('Total0,0000:00:0000:00:0200:00:02');

  await expect(page.getByRole('columnheader')).toHaveCount(12);
  await page.setViewportSize({ width: 1024, height: 640 });
  await expect(page.locator('tfoot td').last()).toBeInViewport({ ratio: 0.99 });
  await expect(rowsOf(page)).toContainText([me.name]);

  const folder = await newFolder();
  async function save(label: string, name: string) {
    await app.answerSaveDialog(path.join(folder, name));
    await button(page, label).click();
    await expect(page.getByText(`Arquivo salvo: ${name}`)).toBeVisible({ timeout: 30_000 });
    return readFile(path.join(folder, name));
  }
  const sheet = await readSheet(await save('Exportar', 'tickets.xlsx'));
  expect(sheet.map((row) => cellSeconds(row.Total))).toEqual([2, 2]);
  const text = await readPdf(await save('Exportar PDF', 'tickets.pdf'));
  expect(text).toContain('Emissão travada');
  expect(text).toContain('fora de contrato 00:00:02');

  await link(page, 'Emissão travada').click();
  await expect(page.getByRole('heading', { name: /Emissão travada/ })).toBeVisible();
});

import { expect, type Page } from 'playwright/test';

export const boardColumn = (page: Page, status: string) =>
  page.getByRole('region', { name: status, exact: true });

/** Drags the card that holds `text` to a column with the mouse, and waits until it shows there. */
export async function dragCard(page: Page, text: string, status: string) {
  const column = boardColumn(page, status);
  await page.getByRole('button', { name: text }).hover();
  await page.mouse.down();
  const from = (await page.getByRole('button', { name: text }).boundingBox())!;
  await page.mouse.move(from.x + from.width / 2, from.y + from.height - 10, { steps: 3 });
  await expect(page.locator('[data-lifted]')).toBeVisible();
  await column.evaluate((element) => element.scrollIntoView({ inline: 'center' }));
  const to = (await column.boundingBox())!;
  await page.mouse.move(to.x + to.width / 2, to.y + 120, { steps: 5 });
  await expect(column).toHaveAttribute('data-over');
  await page.mouse.up();
  await expect(column.getByRole('button', { name: text })).toBeVisible();
}

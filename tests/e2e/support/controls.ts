import { expect, type Locator, type Page } from 'playwright/test';

export const field = (scope: Page | Locator, name: string) =>
  scope.getByRole('textbox', { name, exact: true }).or(scope.getByRole('combobox', { name, exact: true }));

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const link = (scope: Page | Locator, name: string) => scope.getByRole('link', { name, exact: true });

/** Types in a picker and takes the first option, which must hold `expected`. */
export async function pick(page: Page, name: string, typed: string, expected = typed) {
  await field(page, name).fill(typed);
  const option = page.getByRole('option').first();
  await expect(option).toContainText(expected);
  await option.click();
}

export async function confirmRemoval(page: Page, question = 'Deseja remover esse item?') {
  await button(page.getByRole('dialog', { name: question }), 'Remover').click();
}

export const rowsOf = (scope: Page | Locator) => scope.locator('tbody').getByRole('row');

// What a user does on screen, for the journeys that run in the app and in a browser alike.
import { expect, type Locator, type Page } from 'playwright/test';

const FIELD_ROLES = ['textbox', 'searchbox', 'combobox', 'checkbox', 'switch'] as const;

export const field = (scope: Page | Locator, name: string) =>
  FIELD_ROLES.map((role) => scope.getByRole(role, { name, exact: true })).reduce((all, each) => all.or(each));

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const link = (scope: Page | Locator, name: string) => scope.getByRole('link', { name, exact: true });

export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** One of the first run's cards, whose name goes on to describe it. */
export const choice = (page: Page, title: string) => page.getByRole('button', { name: title });

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

/** Takes a picker's first option, which must hold `expected`, after typing in it if there is a text. */
export async function pick(scope: Page | Locator, name: string, typed = '', expected = typed) {
  const picker = field(scope, name);
  await (typed ? picker.fill(typed) : picker.click());
  const option = picker.page().getByRole('option').first();
  await expect(option).toContainText(expected);
  await option.click();
}

export async function confirmRemoval(page: Page, question = 'Deseja remover esse item?') {
  await button(page.getByRole('dialog', { name: question }), 'Remover').click();
}

export const rowsOf = (scope: Page | Locator) => scope.locator('tbody').getByRole('row');

export async function signIn(page: Page, { email, password }: { email: string; password: string }) {
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
  await fill(page, { 'E-mail': email, Senha: password });
  await button(page, 'Entrar').click();
}

export async function signOut(page: Page) {
  await page.getByRole('button', { name: /@/ }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
}

export const runningBar = (page: Page) => page.getByRole('region', { name: 'Atividade em andamento' });

export const historyRow = (page: Page, description: string) =>
  page.getByRole('listitem').filter({ hasText: description });

/** On /timer. */
export async function startFromBar(page: Page, description: string, project?: string) {
  // The bar opens on the last project, and filling in the very text that it holds would open no list.
  await pick(page, 'Projeto', project?.toLowerCase(), project);
  await pick(page, 'Tipo');
  await field(page, 'Descrição').fill(description);
  await button(page, 'Iniciar').click();
  await expect(runningBar(page)).toContainText(description);
}

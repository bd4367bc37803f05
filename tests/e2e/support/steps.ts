// What a user does on screen, for the journeys that run in the app and in a browser alike.
import { expect, type Page } from 'playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** One of the first run's cards, whose name goes on to describe it. */
export const choice = (page: Page, title: string) => page.getByRole('button', { name: title });

export const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).and(page.locator('input, textarea'));

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

/** Chooses the first option that matches what is typed, or the first of all. */
export async function pick(page: Page, label: string, typed?: string) {
  await field(page, label).click();
  if (typed) await field(page, label).fill(typed);
  await page.getByRole('option', { name: typed }).first().click();
}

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
  await pick(page, 'Projeto', project);
  await pick(page, 'Tipo');
  await field(page, 'Descrição').fill(description);
  await button(page, 'Iniciar').click();
  await expect(runningBar(page)).toContainText(description);
}

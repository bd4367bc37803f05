import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from 'playwright/test';
import { root } from './electron';

export async function expectAccessible(page: Page) {
  await settle(page);
  // The default mode opens a second page, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
}

/**
 * Saves NAME-light.png and NAME-dark.png in test-results/screenshots, or in EXPEDIENTE_SCREENSHOTS.
 * @public For looking at a screen while building it.
 */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.EXPEDIENTE_SCREENSHOTS ?? path.join(root, 'test-results/screenshots');
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    await page.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`) });
  }
}

/** Colours in mid-transition would fail a contrast check, or spoil a picture. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const finite = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });

import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from 'playwright/test';

/** `except` selects parts of the page that have been checked already. */
export async function expectAccessible(page: Page, except: string[] = []) {
  await settle(page);
  // Loading axe costs as much as running it, so a page that has it keeps it.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // The default mode opens a second page, which Electron cannot.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  for (const selector of except) axe.exclude(selector);
  // Describing every element that passes is much of axe's work.
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  // Soft, so that a walk through many screens reports them all.
  expect.soft(serious, page.url()).toEqual([]);
}

/**
 * Saves NAME-light.png and NAME-dark.png, when EXPEDIENTE_SCREENSHOTS names a folder for them.
 * @public For looking at a screen while building it.
 */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.EXPEDIENTE_SCREENSHOTS;
  if (!folder) return;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    await page.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`) });
  }
}

/** Colours in mid-transition would fail a contrast check, or spoil a picture. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    // A toast starts to fade on its own timer, which may be in the middle of a check.
    const steadyToasts = new CSSStyleSheet();
    steadyToasts.replaceSync('[data-rht-toaster] * { animation-duration: 0s !important }');
    document.adoptedStyleSheets.push(steadyToasts);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const finite = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentFor, contrast, SURFACES } from './accent';

const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

test.each(['light', 'dark'] as const)('any company colour is readable in the %s scheme', async (scheme) => {
  await fc.assert(
    fc.property(anyColor, (color) => {
      const { fill, text } = accentFor(color, scheme);
      expect(contrast(fill, '#ffffff')).toBeGreaterThanOrEqual(4.5);
      expect(contrast(text, SURFACES[scheme])).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, examples: [['#ffffff'], ['#000000'], ['#ffff00']] },
  );
});

test('a readable colour is kept, and text that is no colour is ignored', () => {
  expect(accentFor('#0b5394', 'light').fill).toBe('#0b5394');
  expect(accentFor('red;}', 'light')).toEqual(accentFor(null, 'light'));
});

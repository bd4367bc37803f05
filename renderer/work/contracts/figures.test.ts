import { expect, test } from 'vitest';
import { formatHours, formatHoursBetween } from './figures';

test('what is spent and what is left add up as they are shown', () => {
  const [budget, spent] = [160 * 3600, 140 * 3600 + 49 * 60 + 30];
  expect([formatHours(spent), formatHoursBetween(budget, spent)]).toEqual(['140:49', '19:11']);
  expect(formatHoursBetween(120 * 3600, spent)).toBe('20:49');
});

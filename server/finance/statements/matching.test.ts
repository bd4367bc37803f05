import { expect, test } from 'vitest';
import { suggestMatches } from './matching';

test('in a statement of 3,000 equal boletos, each is suggested an entry of its own', () => {
  const rows = Array.from({ length: 3000 }, () => ({ date: '2026-03-10', amount: 9900 }));
  const candidates = rows.map(({ date, amount }, id) => ({
    amount,
    match: { id, date, settlement_id: null, other_account: null } as never,
  }));
  const offers = suggestMatches(rows, candidates);
  expect(offers.every(({ suggested }) => suggested)).toBe(true);
  expect(offers.map(({ matches }) => matches[0])).toEqual(candidates.map(({ match }) => match));
});

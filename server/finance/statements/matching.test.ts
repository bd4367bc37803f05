import { expect, test } from 'vitest';
import { propose } from './matching';

test('in a statement of 3,000 equal boletos, each is proposed an entry of its own', () => {
  const date = '2026-03-10';
  const rows = Array.from({ length: 3000 }, () => ({ date, amount: 9900 }));
  const candidates = rows.map(
    (row, transaction_id) => ({ ...row, transaction_id, due_date: date, settlement_id: null }) as never,
  );
  const plans = propose(rows, candidates, { from: date, to: date });
  expect(rows.map((row) => plans.get(row)?.parts?.[0]?.transaction_id)).toEqual([...rows.keys()]);
});

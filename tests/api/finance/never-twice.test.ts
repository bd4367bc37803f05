import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { transactions } from '@shared/api/finance/transactions';
import { addDays } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { balanceOf, createAccount, createTransaction } from '../../support/ledger';
import type { OfxRow } from '../../support/ofx';
import { reconcile } from '../../support/reconciling';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-06-30 12:00:00');
const finance = await server.signedIn('finance');

const cents = fc.oneof(
  fc.constantFrom(30_000, 70_000, 80_000, 150_000),
  fc.integer({ min: 1000, max: 200_000 }),
);

/** Money that really moved: how the books have it, and how the bank shows it. */
const payment = fc.record({
  bills: fc.array(cents, { minLength: 1, maxLength: 3 }),
  books: fc.constantFrom('typed', 'typed', 'open', 'absent'),
  day: fc.integer({ min: 0, max: 27 }),
  daysLate: fc.integer({ min: -3, max: 40 }),
  typedAfter: fc.integer({ min: -40, max: 40 }),
  interest: fc.constantFrom(0, 0, 0, 0.02, 0.12),
  firstShare: fc.constantFrom(1, 1, 1, 0.5, 0.3),
});

test('accepting every default never counts money twice', async () => {
  const seen = { matched: 0, created: 0, asked: 0 };
  const property = fc.asyncProperty(
    fc.array(payment, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(1, -1),
    async (payments, sign) => {
      const account = await createAccount(finance);
      const kind = sign < 0 ? 'payable' : 'receivable';
      const rows: OfxRow[] = [];
      let moved = 0;
      for (const { bills, books, day, daysLate, typedAfter, interest, firstShare } of payments) {
        const date = addDays('2026-03-01', day);
        for (const amount of books === 'absent' ? [] : bills) {
          const params = await createTransaction(finance, account.id, {
            kind,
            amount,
            due_date: addDays(date, -daysLate),
          });
          if (books === 'typed')
            await finance.call(transactions.settle, { params, body: { date: addDays(date, typedAfter) } });
        }
        const paid = Math.round(sumOf(bills, Number) * (1 + interest));
        const first = Math.round(paid * firstShare);
        for (const part of [first, paid - first].filter(Boolean))
          rows.push([
            date.replaceAll('-', ''),
            ((sign * part) / 100).toFixed(2),
            'PIX',
            `${account.id}-${rows.length}`,
          ]);
        moved += paid;
      }

      const review = await reconcile(finance, account, rows);
      const asked = review.rows.filter(({ proposal }) => !proposal).length;
      const done = asked < rows.length ? await review.accept() : { matched: 0, created: 0 };
      const inBooks = sign * (await balanceOf(finance, account))!;
      // What one run leaves behind must not be a candidate in the next.
      await server.app.write(async ({ db }) => {
        for (const table of ['settlements', 'transactions'] as const) await db.deleteFrom(table).execute();
      });
      expect(inBooks).toBeLessThanOrEqual(moved);
      if (asked === 0) expect(inBooks).toBe(moved);
      seen.matched += done.matched;
      seen.created += done.created;
      seen.asked += asked;
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 60 });
  // Asking about every row would be safe too, and useless.
  expect(Math.min(seen.matched, seen.created)).toBeGreaterThan(15);
});

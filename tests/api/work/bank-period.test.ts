import { expect, test } from 'vitest';
import { hoursBank } from '@shared/api/work/hours-bank';
import { logHours } from '../../support/builders';
import { H } from '../../support/hours-office';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

test('an hour with a mistyped year does not keep the bank from opening', async () => {
  for (const year of [2006, 2026, 2062])
    await logHours(admin, `${year}-03-10 09:00:00`, `${year}-03-10 10:00:00`);
  for (const query of [
    {},
    { timestamp_start: '2026-03-01' },
    { timestamp_end: '2026-03-31' },
    { timestamp_start: '2062-01-01' },
  ]) {
    expect((await admin.call(hoursBank.list, { query })).totals.time_total).toBe(H);
  }
});

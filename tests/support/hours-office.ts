import { hoursBank } from '@shared/api/work/hours-bank';
import { monthClosings } from '@shared/api/work/month-closings';
import { addDays } from '@shared/domain/calendar';
import { logHours } from './builders';
import { serverForFile, type TestUser } from './test-server';

export const H = 3600;

/** A server where it is 15/12/2026, and whose consultants were created on 01/03/2026. */
export async function officeForFile(options: Parameters<typeof serverForFile>[0] = {}) {
  const server = await serverForFile(options);
  const [admin, manager] = [await server.signedIn('admin'), await server.signedIn('manager')];

  async function consultant(name?: string) {
    server.setClock('2026-03-01 08:00:00');
    const user = await server.signedIn('consultant', name ? { name } : {});
    server.setClock('2026-12-15 12:00:00');
    return user;
  }

  /** `month` is `MM`. */
  async function bankRow(user: TestUser, month: string) {
    const query = { timestamp_start: '2026-01-01', timestamp_end: '2026-12-31' };
    return (await user.call(hoursBank.list, { query })).data.find((row) => row.month === `2026-${month}`);
  }

  const close = (user: TestUser, month: string, more = {}) =>
    manager.send(monthClosings.close, { body: { month: `2026-${month}`, user_ids: [user.id], ...more } });

  return { server, admin, manager, consultant, bankRow, close };
}

/** `day` is `MM-DD` of 2026, and the times `HH:mm`. An end before the start is on the next day. */
export const work = (user: TestUser, day: string, from: string, to: string, fields = {}) =>
  logHours(user, `2026-${day} ${from}:00`, `${addDays(`2026-${day}`, Number(to < from))} ${to}:00`, fields);

export const POLICY = {
  daily_seconds: 8 * H,
  commercial_start: 8 * H,
  commercial_end: 18 * H,
  tolerance: 600,
  bank_cap: 2 * H,
  bank_months: 6,
  debits_short_days: 0,
  carnival: 0,
  corpus_christi: 0,
};

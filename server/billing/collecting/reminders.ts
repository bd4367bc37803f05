import type { collecting, ReminderSettings } from '@shared/api/billing/collecting';
import type { Body } from '@shared/api/core/endpoint';
import { SATURDAY, SUNDAY, weekday } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { atClockTime, dayOf, HOUR } from '@shared/domain/time';
import type { App } from '../../core/app';
import type { Scope } from '../../core/scope';
import { lockInstallation, readSetting } from '../../core/settings';
import { isAmong } from '../../db/lists';
import { isMailConfigured } from '../../platform/mail/settings';
import { postLetters } from '../letters/changes';
import { loadRecipients, selectLetters } from '../letters/queries';
import { unpaidInvoices } from './aging';

declare module '../../core/settings' {
  interface Settings {
    invoice_reminders: Body<typeof collecting.saveReminders>;
  }
}

const DEFAULTS = { active: 0, steps: [3, 10, 30] };
const OFFICE_HOURS = { opens: 9 * HOUR, closes: 18 * HOUR };

export const readReminderSettings = async (scope: Scope): Promise<ReminderSettings> => ({
  ...((await readSetting(scope.db, 'invoice_reminders')) ?? DEFAULTS),
  mail_configured: await isMailConfigured(scope),
});

function isOfficeTime({ now, zone }: Scope): boolean {
  const today = dayOf(now, zone);
  if ([SATURDAY, SUNDAY].includes(weekday(today))) return false;
  return (
    now >= atClockTime(today, OFFICE_HOURS.opens, zone) && now < atClockTime(today, OFFICE_HOURS.closes, zone)
  );
}

/** Only the last step reached counts, so that an invoice that is long overdue gets one reminder, not all at once. */
async function dueReminders(scope: Scope) {
  const { active, steps, mail_configured } = await readReminderSettings(scope);
  if (!active || !mail_configured || !isOfficeTime(scope)) return [];
  const unpaid = await unpaidInvoices(scope);
  const recipients = await loadRecipients(scope, idsOf(unpaid.map(({ client }) => client)));
  const letters = await selectLetters(scope)
    .where(isAmong('letters.invoice_id', idsOf(unpaid)))
    .execute();
  const lettersOf = Map.groupBy(letters, ({ invoice_id }) => invoice_id);
  return unpaid.flatMap(({ id, client, days_overdue }) => {
    const step = steps.findLast((days) => days <= days_overdue);
    if (step === undefined) return [];
    const to = recipients(client.id);
    // A step that found no recipient is still due once the client has one.
    const isDone = lettersOf
      .get(id)
      ?.some((letter) => (letter.step ?? 0) >= step && (letter.recipient !== null || to.length === 0));
    return isDone ? [] : [{ to, invoice_id: id, client_id: client.id, step }];
  });
}

/** Any number of processes may run it at once. */
export async function postDueReminders(app: App): Promise<void> {
  if ((await dueReminders(await app.read())).length === 0) return;
  await app.write(async (scope) => {
    await lockInstallation(scope.db);
    for (const { to, ...reminder } of await dueReminders(scope))
      await postLetters(scope, { kind: 'reminder', ...reminder }, to);
  });
}

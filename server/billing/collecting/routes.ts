import { collecting } from '@shared/api/billing/collecting';
import { writeSetting } from '../../core/settings';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { sheetFile } from '../../platform/exports/sheet-file';
import { rangeOf } from '../statements/queries';
import { issuedSheet, paymentsSheet } from './accountant';
import { readAging } from './aging';
import { readReminderSettings } from './reminders';

export const routes = [
  route(collecting.aging, (context) => readAging(context, context.query.client_id)),

  route(collecting.reminders, readReminderSettings),

  route(collecting.saveReminders, async (context) => {
    await writeSetting(context, 'invoice_reminders', context.body);
    return readReminderSettings(context);
  }),

  route(collecting.accountant, async (context) => {
    const { by, format } = context.query;
    const sheet = await (by === 'issue' ? issuedSheet : paymentsSheet)(context, rangeOf(context.query));
    return offerFile(context, await sheetFile(format, sheet));
  }),
];

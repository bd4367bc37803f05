import { payroll } from '@shared/api/work/payroll';
import { whenSettled } from '../../core/backlog';
import { paginateAll } from '../../db/lists';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { readPerson } from '../employments/queries';
import { readPayroll } from './queries';
import { readPayrollSettings, savePayrollSettings } from './settings';
import { payrollFile } from './sheet';

export const routes = [
  route(payroll.list, {
    async handle(context) {
      const { rows, pending } = await readPayroll(context, context.query);
      return { ...paginateAll(rows, context.query), pending };
    },
    export: whenSettled((context, format) => payrollFile(context, context.query, format)),
  }),

  route(
    payroll.statement,
    whenSettled(async (context) => {
      const userId = context.query.user_id ?? context.actor.id;
      assertHoursAccess(context, userId);
      const { statementFile } = await import('./statement');
      return offerFile(
        context,
        await statementFile(context, await readPerson(context, userId), context.query.month),
      );
    }),
  ),

  route(payroll.settings, (context) => readPayrollSettings(context)),

  route(payroll.saveSettings, (context) => savePayrollSettings(context, context.body)),
];

import type { Body } from '@shared/api/core/endpoint';
import type { payroll, PayrollSettings } from '@shared/api/work/payroll';
import { PAYROLL_EVENT_KEYS } from '@shared/domain/payroll';
import type { Scope } from '../../core/scope';
import { lockInstallation, readSetting, writeSetting } from '../../core/settings';

declare module '../../core/settings' {
  interface Settings {
    payroll: Partial<PayrollSettings>;
  }
}

const DEFAULTS = Object.fromEntries([
  ['hours_format', 'decimal'],
  ...PAYROLL_EVENT_KEYS.flatMap((event) => [
    [`${event}_code`, null],
    [`${event}_listed`, 1],
  ]),
]) as PayrollSettings;

export const readPayrollSettings = async ({ db }: Scope): Promise<PayrollSettings> => ({
  ...DEFAULTS,
  ...(await readSetting(db, 'payroll')),
});

export async function savePayrollSettings(
  scope: Scope,
  changes: Body<typeof payroll.saveSettings>,
): Promise<PayrollSettings> {
  await lockInstallation(scope.db);
  await writeSetting(scope, 'payroll', { ...(await readSetting(scope.db, 'payroll')), ...changes });
  return readPayrollSettings(scope);
}

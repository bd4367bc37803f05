import type { ExportFormat, Query } from '@shared/api/core/endpoint';
import type { payroll } from '@shared/api/work/payroll';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { PAYROLL_EVENTS } from '@shared/domain/payroll';
import { conflict } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import type { ExportFile } from '../../http/route';
import { sheetFile } from '../../platform/exports/sheet-file';
import { readPayroll } from './queries';
import { readPayrollSettings } from './settings';

const QUANTITY_HEADERS = { decimal: 'Horas (decimal)', clock: 'Horas (horas,minutos)' };

export async function payrollFile(
  scope: SignedInScope,
  query: Query<typeof payroll.list>,
  format: ExportFormat,
): Promise<ExportFile> {
  const month = formatMonth(query.month);
  const { rows, pending } = await readPayroll(scope, query);
  // A file that left someone out would leave their overtime unpaid.
  if (pending.length > 0)
    throw conflict(
      `Antes de exportar, feche o mês ${month} de ${pending.map(({ name }) => name).join(', ')}.`,
    );
  const { hours_format } = await readPayrollSettings(scope);
  return sheetFile(format, {
    title: `Folha ${query.month}`,
    columns: [
      { header: 'Competência', width: 12, value: () => month },
      { header: 'Matrícula', kind: 'code', value: (row) => row.employee_code },
      { header: 'Nome', width: 32, value: (row) => row.user.name },
      { header: 'Código do evento', kind: 'code', value: (row) => row.event_code },
      { header: 'Evento', width: 30, value: (row) => PAYROLL_EVENTS[row.event] },
      { header: QUANTITY_HEADERS[hours_format], kind: 'decimal', value: (row) => row.quantity },
      { header: 'Dias', kind: 'integer', value: (row) => row.days.length || null },
      { header: 'Datas', width: 40, value: (row) => row.days.map(formatDay).join(', ') || null },
      { header: 'Dias de trabalho do mês', kind: 'integer', value: (row) => row.working_days },
      { header: 'Dias de descanso do mês', kind: 'integer', value: (row) => row.rest_days },
    ],
    batches: [rows],
  });
}

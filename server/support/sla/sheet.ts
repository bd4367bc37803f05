import type { Compliance, ComplianceGroup, ComplianceRow } from '@shared/api/support/sla';
import { CLOCKS, percentMet } from '@shared/domain/sla';
import { CLOCK_NAMES, COMPLIANCE_HEADINGS, formatPercentMet } from '@shared/domain/sla-words';
import type { SheetColumn } from '../../platform/sheet';

const FIGURES: SheetColumn<Compliance>[] = [
  { header: 'Tickets', kind: 'integer', value: (row) => row.tickets },
  ...CLOCKS.flatMap((clock): SheetColumn<Compliance>[] => [
    { header: `${CLOCK_NAMES[clock]} no prazo`, kind: 'integer', value: (row) => row[clock].met },
    { header: `${CLOCK_NAMES[clock]} atrasada`, kind: 'integer', value: (row) => row[clock].missed },
    {
      header: `${CLOCK_NAMES[clock]} (%)`,
      kind: 'decimal',
      print: formatPercentMet,
      value: (row) => percentMet(row[clock]),
    },
  ]),
];

/** The total is a row of its own, since percentages do not add up. */
export function complianceTable(
  group: ComplianceGroup,
  { data, totals }: { data: ComplianceRow[]; totals: Compliance },
): { columns: SheetColumn<ComplianceRow>[]; rows: ComplianceRow[] } {
  const total = { month: null, client: null, priority: null, ...totals };
  const headings = COMPLIANCE_HEADINGS[group].map(
    ({ header, cell }, position): SheetColumn<ComplianceRow> => ({
      header,
      value: (row) => (row === total && position === 0 ? 'Total' : cell(row)),
    }),
  );
  return { columns: [...headings, ...FIGURES], rows: data.length > 0 ? [...data, total] : [] };
}

import { Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { Chart } from '@renderer/ui/charts/chart';
import { ExportButton } from '@renderer/ui/files/export-button';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { GroupButtons } from '@renderer/ui/report/group-buttons';
import { ReportPage } from '@renderer/ui/report/report-page';
import { useReport } from '@renderer/ui/report/use-report';
import {
  COMPLIANCE_GROUPS,
  slaReport,
  type Compliance,
  type ComplianceGroup,
  type ComplianceRow,
} from '@shared/api/support/sla';
import { tickets } from '@shared/api/support/tickets';
import { formatCount } from '@shared/domain/counts';
import { CLOCKS, percentMet, percentOfBoth } from '@shared/domain/sla';
import { CLOCK_NAMES, COMPLIANCE_HEADINGS, formatPercentMet } from '@shared/domain/sla-words';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';

const MOST_BARS = 8;

const figure = (header: string, cell: (row: Compliance) => string | null): Column<Compliance> => ({
  header,
  cell,
  kind: 'number',
  width: 80,
});

const FIGURES = [
  figure('Tickets', (row) => formatCount(row.tickets)),
  ...CLOCKS.flatMap((clock) => [
    figure(`${CLOCK_NAMES[clock]} no prazo`, (row) => formatCount(row[clock].met)),
    figure(`${CLOCK_NAMES[clock]} atrasada`, (row) => formatCount(row[clock].missed)),
    figure(`${CLOCK_NAMES[clock]} (%)`, (row) => {
      const percent = percentMet(row[clock]);
      return percent === null ? null : formatPercentMet(percent);
    }),
  ]),
].map((column, index, all) => (index === all.length - 1 ? { ...column, width: 96 } : column));

/** Both clocks together. Months keep their order; of the other groupings, the worst come first. */
function ComplianceChart({ rows, group }: { rows: ComplianceRow[]; group: ComplianceGroup }): ReactNode {
  const bars = rows.flatMap((row) => {
    const value = percentOfBoth(row);
    const name = COMPLIANCE_HEADINGS[group]
      .map(({ cell }) => cell(row))
      .toReversed()
      .join(' · ');
    return value === null ? [] : { name, value: Math.round(value * 10) };
  });
  if (bars.length === 0) return null;
  const byMonth = group === 'month';
  const label = 'Prazos cumpridos, de resposta e de solução';
  return (
    <>
      <Text size="xs" c="var(--muted)">
        {label}
        {!byMonth && bars.length > MOST_BARS && `: os ${MOST_BARS} piores, de ${bars.length}`}
      </Text>
      <Chart
        label={label}
        measure="share"
        names={{ value: 'Cumpridos' }}
        horizontal={!byMonth}
        bars={byMonth ? bars : bars.toSorted((a, b) => a.value - b.value).slice(0, MOST_BARS)}
      />
    </>
  );
}

export default function SlaReport(): ReactNode {
  const report = useReport<{ client_id: number; priority_id: number }>();
  const [group, setGroup] = useRemembered<ComplianceGroup>('sla-report:group', 'client_priority');
  const { range, filters } = report;
  const request = range && { ...filters, group, start_date: range.from, end_date: range.to };
  const query = useQuery(slaReport, request && { query: request });
  const { data: rows = [], totals } = query.data ?? {};
  return (
    <ReportPage<ComplianceRow>
      report={report}
      query={query}
      rows={rows}
      columns={[...COMPLIANCE_HEADINGS[group], ...FIGURES]}
      totals={totals && Object.fromEntries(FIGURES.map(({ header, cell }) => [header, cell(totals)]))}
      toolbar={<GroupButtons groups={COMPLIANCE_GROUPS} group={group} onGroup={setGroup} />}
      exportButton={request && <ExportButton endpoint={slaReport} query={request} />}
      chart={<ComplianceChart rows={rows} group={group} />}
    >
      <ClientPicker {...report.filter('client_id')} />
      <LookupPicker label="Prioridade" endpoint={tickets.priorities} {...report.filter('priority_id')} />
    </ReportPage>
  );
}

import { Stack } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { Ranking } from '@renderer/ui/charts/ranking';
import { ExportButton } from '@renderer/ui/files/export-button';
import { listLink } from '@renderer/ui/list/list-link';
import { GroupButtons } from '@renderer/ui/report/group-buttons';
import { ReportPage } from '@renderer/ui/report/report-page';
import { inWholeMonths, useReport } from '@renderer/ui/report/use-report';
import { Notice } from '@renderer/ui/states';
import { MARGIN_GROUPS, margins, type MarginGroup, type MarginRow } from '@shared/api/billing/margins';
import { formatMonth, monthOf } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconCalendarDollar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { UserPicker } from '../../people/users/picker';
import { ProjectPicker } from '../../work/projects/picker';
import { MissingCosts } from '../costs/missing';
import { Hint, useDialog } from '../parts';
import { Headline, marginTable } from './figures';
import { marginScreens } from './screens';

/** Of margins, unless one of them is unknown. */
function MarginChart({ group, rows }: { group: MarginGroup; rows: MarginRow[] }): ReactNode {
  const hasMargins = rows.every(({ costs }) => typeof costs?.margin === 'number');
  const value = hasMargins ? 'Margem' : 'Receita';
  const label = `${value} por ${MARGIN_GROUPS[group].toLowerCase()}`;
  const bars = rows.map(({ name, revenue, costs }) => ({
    name,
    value: hasMargins ? (costs?.margin ?? 0) : revenue,
  }));
  return (
    <div>
      <Hint>{label}</Hint>
      <Ranking label={label} measure="money" names={{ value }} bars={bars} />
    </div>
  );
}

function FirstMonthNotice({ firstMonth }: { firstMonth: string | null }): ReactNode {
  return (
    <Notice icon={IconCalendarDollar}>
      {firstMonth
        ? `O relatório começa em ${formatMonth(firstMonth)}, o primeiro mês faturado aqui.`
        : 'A receita vem do faturamento, que ainda não foi configurado.'}
    </Notice>
  );
}

export default function MarginReport(): ReactNode {
  const report = inWholeMonths(useReport<Record<`${MarginGroup}_id`, number>>());
  const [group, setGroup] = useRemembered<MarginGroup>('margins:group', 'client');
  const [dialog, open] = useDialog();
  const seesCosts = useCan('costs.show');
  const { range, filters } = report;
  const request = range && { group, ...filters, from: monthOf(range.from), to: monthOf(range.to) };
  const query = useQuery(margins.report, request && { query: request }, { keepPrevious: true });
  const { data: rows = [], totals, first_month, lines_total = 0 } = query.data ?? {};
  const startsEarly = request && first_month !== undefined && request.from < (first_month ?? '9');
  const isSpread = Object.keys(filters).length === 0 && lines_total !== totals?.revenue;
  return (
    <>
      <ReportPage<MarginRow>
        {...{ report, query, rows }}
        {...marginTable(group, totals)}
        exportButton={request && <ExportButton endpoint={margins.report} query={request} />}
        toolbar={<GroupButtons groups={MARGIN_GROUPS} group={group} onGroup={setGroup} />}
        notices={
          <>
            {startsEarly && <FirstMonthNotice firstMonth={first_month} />}
            {seesCosts && totals?.costs?.labor === null && <MissingCosts open={open} />}
          </>
        }
        chart={
          <Stack gap="sm">
            {totals && <Headline totals={totals} />}
            {isSpread && (
              <Hint>
                {`As faturas e prévias do período somam ${formatMoney(lines_total)}. Na receita, o valor de um ciclo de vários meses é repartido entre eles.`}
              </Hint>
            )}
            <MarginChart group={group} rows={rows} />
          </Stack>
        }
        linkTo={({ id }) => listLink(marginScreens.detail, { ...filters, [`${group}_id`]: id, group }, range)}
      >
        <ClientPicker
          {...report.filter('client_id')}
          onChange={(id: number | null) => report.setFilters({ client_id: id, project_id: null })}
        />
        <ProjectPicker clientId={filters.client_id} {...report.filter('project_id')} />
        <UserPicker label="Pessoa" {...report.filter('user_id')} />
      </ReportPage>
      {dialog}
    </>
  );
}

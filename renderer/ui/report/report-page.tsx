import { Button } from '@mantine/core';
import { IconAlertTriangle, IconCalendarTime, IconFilterOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useScreen } from '../../routing/screen';
import type { QueryState } from '../../stores/queries';
import { IconButton } from '../links';
import { DataTable, type DataTableProps } from '../list/data-table';
import { LinkedNotice } from '../list/linked-notice';
import listClasses from '../list/list.module.css';
import { PeriodNotice } from '../list/period-filter';
import { Page } from '../page';
import { Empty, Notice, NoticeAction, Pending } from '../states';
import { DateRange } from './date-range';
import classes from './report.module.css';
import type { Report } from './use-report';

export interface ReportPageProps<Row> extends Pick<
  DataTableProps<Row>,
  'columns' | 'rows' | 'totals' | 'linkTo'
> {
  report: Omit<Report, 'filter' | 'setFilters'>;
  query: QueryState<unknown>;
  exportButton: ReactNode;
  /** Above the filters. */
  toolbar?: ReactNode;
  /** Below the filters. */
  notices?: ReactNode;
  chart: ReactNode;
  /** The filters' pickers. */
  children: ReactNode;
}

function Result<Row extends object>(props: ReportPageProps<Row>): ReactNode {
  const { report, query, chart, columns, rows, totals, linkTo } = props;
  const title = useScreen()?.title ?? '';
  if (!report.range) return <Empty icon={IconCalendarTime} title="Informe o início e o fim do período" />;
  if (query.data === undefined) return <Pending query={query} />;
  if (rows.length === 0) {
    return (
      <Empty hint="Não há registros com este período e estes filtros.">
        {Object.keys(report.filters).length > 0 && (
          <Button variant="default" onClick={report.clearFilters}>
            Limpar filtros
          </Button>
        )}
      </Empty>
    );
  }
  return (
    <>
      <div className={classes.chart}>{chart}</div>
      {/* Rows kept from the previous request would link with this one's filters. */}
      <DataTable label={title} {...{ columns, rows, totals }} linkTo={query.loading ? undefined : linkTo} />
    </>
  );
}

/** A period and filters, then a chart above a table of the same figures. */
export function ReportPage<Row extends object>(props: ReportPageProps<Row>): ReactNode {
  const { report, query, exportButton, toolbar, notices, children } = props;
  const { range, isDefaultPeriod, setDates } = report;
  return (
    <Page actions={range && exportButton}>
      {toolbar}
      <div className={listClasses.filters} role="search" aria-label="Filtros">
        <DateRange {...report} />
        {children}
        {Object.keys(report.filters).length > 0 && (
          <IconButton label="Remover os filtros" icon={IconFilterOff} onClick={report.clearFilters} />
        )}
      </div>
      <PeriodNotice period={{ range, isDefault: isDefaultPeriod, set: (next) => next && setDates(next) }} />
      <LinkedNotice />
      {notices}
      {query.error && query.data !== undefined && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={query.reload}>Atualizar o relatório</NoticeAction>}
        >
          O relatório pode estar desatualizado. {query.error.message}
        </Notice>
      )}
      <div
        className={listClasses.rows}
        aria-busy={query.loading}
        tabIndex={0}
        role="region"
        aria-label="Resultado"
      >
        <Result {...props} />
      </div>
    </Page>
  );
}

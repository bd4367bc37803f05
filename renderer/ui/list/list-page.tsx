import { Button } from '@mantine/core';
import type { Endpoint } from '@shared/api/core/endpoint';
import { IconAlertTriangle, IconFilterOff } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useScreen, type RecordScreen, type Screen } from '../../routing/screen';
import { Slot } from '../../routing/slot';
import { usePasses } from '../../stores/access';
import { ExportButton } from '../files/export-button';
import { CreateButton, IconButton } from '../links';
import { Page } from '../page';
import { Empty, Notice, NoticeAction, Pending } from '../states';
import { DataTable, type DataTableProps } from './data-table';
import { LinkedNotice } from './linked-notice';
import classes from './list.module.css';
import { Pager } from './pager';
import { PeriodFilter, PeriodNotice } from './period-filter';
import { SearchBox } from './search-box';
import type { List, RowOf } from './use-list';

interface ListPageProps<E extends Endpoint> extends Pick<
  DataTableProps<RowOf<E>>,
  'columns' | 'totals' | 'tone' | 'linkTo'
> {
  list: List<E>;
  screens: { show?: RecordScreen; edit?: RecordScreen; create?: Screen };
  createLabel?: string;
  periodLabel?: string;
  /** Where rows come from, said while there are none. For a list with no screen that creates one. */
  emptyHint?: string;
  /** Buttons besides "Exportar" and "Novo", which come from the endpoint and the screens. */
  actions?: ReactNode;
  /** Between the filters and the table: totals, or more filters. */
  above?: ReactNode;
  /** What to do with the selected rows. It covers the filters, so that no row moves under the pointer. */
  selectionBar?: ReactNode;
  /** Above the table, and scrolls away with it. */
  chart?: ReactNode;
  /** The filters' pickers. */
  children?: ReactNode;
}

function NextStep<E extends Endpoint>({ list, screens: { create }, emptyHint }: ListPageProps<E>): ReactNode {
  const { isFiltered, clearFilters, period } = list;
  if (!isFiltered && !period?.range) {
    return (
      <Empty hint={emptyHint}>
        {create && (
          <CreateButton screen={create} variant="default">
            Cadastrar o primeiro
          </CreateButton>
        )}
      </Empty>
    );
  }
  return (
    <Empty hint={isFiltered ? 'Nada corresponde aos filtros escolhidos.' : 'Não há registros neste período.'}>
      {isFiltered && (
        <Button variant="default" onClick={clearFilters}>
          Limpar filtros
        </Button>
      )}
      {period?.range && (
        <Button variant="default" onClick={() => period.set(null)}>
          Ver todo o período
        </Button>
      )}
    </Empty>
  );
}

export function ListPage<E extends Endpoint>(props: ListPageProps<E>): ReactNode {
  const { list, screens, createLabel, periodLabel, actions, above, children, columns, totals, tone } = props;
  const { endpoint, period, rows, error } = list;
  const title = useScreen()?.title ?? '';
  const mayShow = usePasses(screens.show);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [list.page]);

  const buttons = (
    <>
      {actions}
      <Slot name="list.actions" resource={endpoint.path} />
      {endpoint.exports && <ExportButton endpoint={endpoint} query={list.filteredQuery} />}
      {screens.create && <CreateButton screen={screens.create}>{createLabel}</CreateButton>}
    </>
  );
  return (
    <Page actions={buttons}>
      <div className={classes.top}>
        <div
          className={classes.filters}
          role="search"
          aria-label="Filtros"
          inert={Boolean(props.selectionBar)}
        >
          {period && <PeriodFilter period={period} label={periodLabel} />}
          <SearchBox value={list.search} onChange={list.setSearch} />
          {children}
          {list.isFiltered && (
            <IconButton label="Remover os filtros" icon={IconFilterOff} onClick={list.clearFilters} />
          )}
        </div>
        {props.selectionBar && <div className={classes.selectionBar}>{props.selectionBar}</div>}
      </div>
      {period && <PeriodNotice period={period} />}
      <LinkedNotice />
      {error && list.data !== undefined && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={list.reload}>Atualizar a lista</NoticeAction>}
        >
          A lista pode estar desatualizada. {error.message}
        </Notice>
      )}
      {above}
      <div ref={scroller} className={classes.rows} aria-busy={list.loading}>
        {props.chart}
        <DataTable<RowOf<E> & object>
          label={title}
          columns={columns}
          rows={rows as (RowOf<E> & object)[]}
          show={screens.show && !mayShow ? screens.edit : screens.show}
          linkTo={props.linkTo}
          totals={rows.length > 0 ? totals : undefined}
          tone={tone}
          sorting={list.sorting}
          onSort={list.toggleSort}
        />
        {list.data === undefined ? <Pending query={list} /> : rows.length === 0 && <NextStep {...props} />}
      </div>
      <Pager total={list.total} page={list.page} lastPage={list.lastPage} setPage={list.setPage} />
    </Page>
  );
}

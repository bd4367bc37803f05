import { DataTable, type Column } from '@renderer/ui/list/data-table';
import listClasses from '@renderer/ui/list/list.module.css';
import { Pager } from '@renderer/ui/list/pager';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { useState, type ReactNode } from 'react';
import { transactionScreens } from '../transactions/screens';
import { DetailCell, PlanCell } from './cells';
import { isUndecided, type Line } from './choices';
import { MatchDialog } from './match-dialog';
import type { StatementReview } from './use-statement';

const PER_PAGE = 25;

const BANK_COLUMNS: Column<Line>[] = [
  { header: 'Data', width: 112, kind: 'figures', cell: ({ date }) => formatDay(date) },
  { header: 'Histórico', kind: 'main', cell: ({ description }) => description },
  { header: 'Valor', width: 124, kind: 'number', cell: ({ amount }) => formatMoney(amount) },
];

export function ReviewTable({
  review: { opened, lines, stock, choose },
}: {
  review: StatementReview;
}): ReactNode {
  const [page, setPage] = useState(1);
  const [searching, setSearching] = useState<Line | null>(null);
  const choiceColumns: Column<Line>[] = [
    {
      header: 'O que fazer',
      width: '25%',
      cell: (line) => (
        <PlanCell
          line={line}
          stock={stock}
          onSearch={() => setSearching(line)}
          onChange={(choice) => choose(line, choice)}
        />
      ),
    },
    {
      header: 'Detalhes',
      width: '29%',
      cell: (line) => <DetailCell line={line} stock={stock} onChange={(choice) => choose(line, choice)} />,
    },
  ];
  return (
    <>
      <div key={page} className={listClasses.rows}>
        <DataTable
          label="Lançamentos do extrato"
          columns={opened?.account_id ? [...BANK_COLUMNS, ...choiceColumns] : BANK_COLUMNS}
          rows={lines.slice((page - 1) * PER_PAGE, page * PER_PAGE)}
          linkTo={({ transaction_id: id }) => (id ? transactionScreens.show.to({ id }) : undefined)}
          tone={(line) =>
            line.status === 'lookalike' || (opened?.books && isUndecided(line)) ? 'warning' : undefined
          }
          totals={{ Valor: formatMoney(sumOf(lines, ({ amount }) => amount)) }}
        />
      </div>
      {searching && (
        <MatchDialog
          line={searching}
          stock={stock}
          onChange={(choice) => choose(searching, choice)}
          onClose={() => setSearching(null)}
        />
      )}
      <Pager
        total={lines.length}
        page={page}
        lastPage={Math.ceil(lines.length / PER_PAGE)}
        setPage={setPage}
      />
    </>
  );
}

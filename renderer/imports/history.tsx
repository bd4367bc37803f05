import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { SubList } from '@renderer/ui/record/sub-list';
import { IMPORT_STATUSES, imports, type Import, type ImportStatus } from '@shared/api/imports/imports';
import { formatCount } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import { IMPORT_KINDS } from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import { UndoButton } from './actions';
import { importScreens } from './screens';
import { isUnderWay, useImport } from './use-import';

const COLORS: Partial<Record<ImportStatus, string>> = {
  queued: 'blue',
  running: 'blue',
  done: 'green',
  failed: 'red',
};

function Status({ record: { status, progress } }: { record: Import }): ReactNode {
  return (
    <Badge color={COLORS[status] ?? 'gray'}>
      {IMPORT_STATUSES[status]}
      {status === 'running' && ` ${Math.round(progress)}%`}
    </Badge>
  );
}

function LiveStatus({ record }: { record: Import }): ReactNode {
  return <Status record={useImport(record.id).data ?? record} />;
}

const COLUMNS: Column<Import>[] = [
  { header: 'Arquivo', cell: (row) => row.file_name, detail: (row) => IMPORT_KINDS[row.kind] },
  {
    header: 'Quando',
    width: 150,
    kind: 'figures',
    cell: (row) => formatMoment(row.created_at),
    detail: (row) => row.user?.name ?? 'Linha de comando',
  },
  {
    header: 'Situação',
    width: 140,
    cell: (row) => (isUnderWay(row) ? <LiveStatus record={row} /> : <Status record={row} />),
  },
  {
    header: 'Importadas',
    width: 100,
    kind: 'number',
    cell: (row) => formatCount(row.imported),
    detail: (row) => row.seconds > 0 && `${formatExactly(row.seconds)} h`,
  },
  { header: 'Recusadas', width: 95, kind: 'number', cell: (row) => formatCount(row.refused) },
  { header: 'Ações', width: 95, kind: 'actions', cell: (row) => <UndoButton record={row} inRow /> },
];

export function History(): ReactNode {
  return (
    <SubList
      title="Importações anteriores"
      endpoint={imports.list}
      input={{ query: {} }}
      columns={COLUMNS}
      show={importScreens.show}
      empty="Nada foi importado ainda."
    />
  );
}

// Everything in the file that will not be stored, each with its reason.
import { Picker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import type { ImportPreview } from '@shared/api/imports/imports';
import type { ImportOutcome, UnusedColumn } from '@shared/api/imports/outcome';
import { formatCount } from '@shared/domain/counts';
import { fieldsOf, type ImportKind } from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import classes from './imports.module.css';
import { Listing, placeColumns } from './listing';
import type { Choices } from './use-draft';
import { columnName } from './words';

const IGNORE = { value: 'ignore', label: 'Ignorar a coluna' };

type Explained = ImportOutcome['refusals'][number];

const reasonColumns = (rows?: Explained[]): Column<Explained>[] => [
  ...placeColumns(rows),
  { header: 'Motivo', kind: 'wrap', cell: (row) => row.reason },
];

export function Refusals({ outcome, actions }: { outcome: ImportOutcome; actions: ReactNode }): ReactNode {
  return (
    <Listing
      title="Linhas recusadas"
      columns={reasonColumns(outcome.refusals)}
      rows={outcome.refusals}
      total={outcome.refused}
      actions={actions}
    />
  );
}

export function Skipped({
  outcome: { skipped_rows, unused_values, totals },
}: {
  outcome: ImportOutcome;
}): ReactNode {
  return (
    <>
      <Listing
        title="Valores não usados"
        rows={unused_values}
        total={totals?.unused_values}
        columns={[
          { header: 'Motivo', kind: 'wrap', cell: (row) => row.reason },
          { header: 'Vezes', width: 75, kind: 'number', cell: (row) => formatCount(row.rows) },
        ]}
      />
      <Listing
        title="Linhas puladas"
        columns={reasonColumns(skipped_rows)}
        rows={skipped_rows}
        total={totals?.skipped_rows}
      />
    </>
  );
}

export function UnusedColumns({
  kind,
  preview,
  settings,
  change,
}: Choices & { kind: ImportKind; preview: ImportPreview }): ReactNode {
  const { columns = preview.columns, ignored_columns: ignored = [] } = settings;
  const options = [IGNORE, ...fieldsOf(kind).map(({ field, label }) => ({ value: field, label }))];
  const isOpen = ({ column, clock_times }: UnusedColumn): boolean => clock_times && !ignored.includes(column);

  function answer({ column }: UnusedColumn, field: string | null): void {
    if (field === IGNORE.value) change({ ignored_columns: [...new Set([...ignored, column])] });
    else if (field) change({ columns: { ...columns, [field]: column } });
  }

  return (
    <Listing
      title="Colunas não usadas"
      rows={preview.unused_columns}
      columns={[
        { header: 'Coluna', cell: (row) => columnName(row.header, row.column), detail: (row) => row.example },
        { header: 'Valores', width: 80, kind: 'number', cell: (row) => formatCount(row.rows) },
        {
          header: 'Usar como',
          width: 220,
          cell: (row) => (
            <Picker
              inline="bar"
              label={`Usar ${columnName(row.header, row.column)} como`}
              placeholder="Escolha"
              options={options}
              value={isOpen(row) ? null : IGNORE.value}
              onChange={(field) => answer(row, field)}
            />
          ),
        },
      ]}
    >
      {preview.unused_columns?.some(isOpen) && (
        <p className={classes.question}>
          Há horários em colunas não reconhecidas, e eles podem mudar as horas. Diga o que é cada uma, ou
          ignore-a.
        </p>
      )}
    </Listing>
  );
}

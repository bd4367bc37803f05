import { useCan } from '@renderer/stores/access';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { AddPart, EditPart, RemovePart } from '@renderer/ui/record/parts';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { NO_RESULTS } from '@renderer/ui/states';
import type { Line } from '@shared/api/core/commercial';
import type { Endpoint } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';
import { lineTotals } from './line-columns';
import { LineModal } from './line-modal';

interface LineSectionProps<Row extends Line> {
  api: Record<'list' | 'create' | 'update' | 'remove', Endpoint>;
  /** The path's parameters, such as `{ saleId }`. */
  params: Record<string, number>;
  lines: Row[] | undefined;
  /** Those of `lineColumns` that hold money get their totals. */
  columns: Column<Row>[];
  /** Shown until there are `lines`. */
  pending?: ReactNode;
}

/** The items of a sale or of an order, with a total for each currency. */
export function LineSection<Row extends Line>(props: LineSectionProps<Row>): ReactNode {
  const { api, params, lines, columns, pending } = props;
  const mayChange = useCan(api.update);
  const modal = (close: () => void, line?: Line): ReactNode => (
    <LineModal
      line={line}
      submit={(fields, { save, record }) => save(api, fields as never, { record, params })}
      onClose={close}
    />
  );
  const actions: Column<Row> = {
    header: 'Ações',
    kind: 'actions',
    width: 82,
    cell: (line) => (
      <>
        <EditPart
          endpoint={api.update}
          label={`Editar ${line.name}`}
          dialog={(close) => modal(close, line)}
        />
        <RemovePart
          endpoint={api.remove}
          params={{ ...params, id: line.id }}
          name={line.name}
          question="Deseja remover este item?"
        />
      </>
    ),
  };
  return (
    <Section
      title="Itens"
      count={lines?.length}
      actions={<AddPart endpoint={api.create} label="Novo Item" dialog={modal} />}
    >
      {!lines && pending}
      {lines?.length === 0 && <SectionNote>{NO_RESULTS}</SectionNote>}
      {lines && lines.length > 0 && (
        <DataTable
          label="Itens"
          rows={lines}
          columns={mayChange ? [...columns, actions] : columns}
          totals={lineTotals(lines)}
        />
      )}
    </Section>
  );
}

import type { Endpoint } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { ReactNode } from 'react';
import type * as v from 'valibot';
import type { Doubt } from '../form/doubts';
import { FormModal } from '../form/form-modal';
import { useForm } from '../form/use-form';
import { TextField } from '../inputs/text';
import { AddPart, EditPart, RemovePart } from '../record/parts';
import type { Column } from './data-table';
import { ListPage } from './list-page';
import { useList } from './use-list';

interface Row {
  id: number;
  name: string;
  description?: string | null;
}

interface NameListProps {
  api: Record<'create' | 'update' | 'remove', Endpoint> & {
    list: Endpoint & { query: v.GenericSchema; response: v.GenericSchema<unknown, Page<Row>> };
  };
  schema: v.GenericSchema<unknown, Omit<Row, 'id'>>;
  titles: { create: string; edit: string };
  /** Whether each name has a description. */
  described?: boolean;
  doubts?: Doubt[];
}

function NameDialog(props: NameListProps & { row?: Row; onClose: () => void }): ReactNode {
  const { api, schema, titles, described, row, onClose } = props;
  const form = useForm({
    schema,
    record: row,
    initial: { name: row?.name, description: row?.description },
    doubts: props.doubts,
    submit: (body, { save, record }) => save(api, body as never, { record }),
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title={row ? titles.edit : titles.create}
      submitLabel={row ? 'Salvar' : 'Criar'}
      onClose={onClose}
    >
      <TextField label="Nome" {...form.field('name')} />
      {described && <TextField label="Descrição" {...form.field('description')} />}
    </FormModal>
  );
}

const NAME: Column<Row> = { header: 'Nome', sort: 'name', cell: (row) => row.name };
const DESCRIPTION: Column<Row> = { header: 'Descrição', sort: 'description', cell: (row) => row.description };

/** The screen of a resource too small for pages of its own: its rows are edited in a dialog. */
export function NameList(props: NameListProps): ReactNode {
  const { api, described } = props;
  const list = useList(api.list, { sort: 'name:asc' });
  const dialog = (close: () => void, row?: Row): ReactNode => (
    <NameDialog {...props} row={row} onClose={close} />
  );
  const actions: Column<Row> = {
    header: 'Ações',
    kind: 'actions',
    width: 96,
    cell: (row) => (
      <>
        <EditPart endpoint={api.update} label={`Editar ${row.name}`} dialog={(close) => dialog(close, row)} />
        <RemovePart
          endpoint={api.remove}
          params={{ id: row.id }}
          name={row.name}
          question="Deseja remover esse item?"
        />
      </>
    ),
  };
  return (
    <ListPage
      list={list}
      columns={described ? [NAME, DESCRIPTION, actions] : [NAME, actions]}
      screens={{}}
      actions={<AddPart endpoint={api.create} label="Novo" variant="filled" dialog={dialog} />}
    />
  );
}

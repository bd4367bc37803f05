import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { AddPart, EditPart, RemovePart } from '@renderer/ui/record/parts';
import { categoryGroupForm, categoryGroups, type CategoryGroup } from '@shared/api/categories';
import type { ReactNode } from 'react';

function GroupDialog({ group, onClose }: { group?: CategoryGroup; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: categoryGroupForm,
    initial: { name: group?.name, description: group?.description },
    submit: (body, { save }) => save(categoryGroups, body, { id: group?.id }),
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title={group ? 'Editar Grupo' : 'Novo Grupo'}
      submitLabel={group ? 'Salvar' : 'Criar'}
      onClose={onClose}
    >
      <TextField label="Nome" {...form.field('name')} />
      <TextField label="Descrição" {...form.field('description')} />
    </FormModal>
  );
}

const COLUMNS: Column<CategoryGroup>[] = [
  { header: 'Nome', sort: 'name', cell: (group) => group.name },
  { header: 'Descrição', sort: 'description', cell: (group) => group.description },
  {
    header: 'Ações',
    kind: 'actions',
    width: 96,
    cell: (group) => (
      <>
        <EditPart
          endpoint={categoryGroups.update}
          label={`Editar ${group.name}`}
          dialog={(close) => <GroupDialog group={group} onClose={close} />}
        />
        <RemovePart
          endpoint={categoryGroups.remove}
          params={{ id: group.id }}
          name={group.name}
          question="Deseja remover esse item?"
        />
      </>
    ),
  },
];

export default function CategoryGroupList(): ReactNode {
  const list = useList(categoryGroups.list, { sort: 'name:asc' });
  return (
    <ListPage
      list={list}
      columns={COLUMNS}
      screens={{}}
      actions={
        <AddPart
          endpoint={categoryGroups.create}
          label="Novo"
          variant="filled"
          dialog={(close) => <GroupDialog onClose={close} />}
        />
      }
    />
  );
}

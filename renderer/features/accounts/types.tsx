import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { AddPart, EditPart, RemovePart } from '@renderer/ui/record/parts';
import { accountTypeForm, accountTypes, type AccountType } from '@shared/api/accounts';
import type { ReactNode } from 'react';

function TypeDialog({ type, onClose }: { type?: AccountType; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: accountTypeForm,
    initial: { name: type?.name },
    submit: (body, { save }) => save(accountTypes, body, { id: type?.id }),
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title={type ? 'Editar Tipo de Conta' : 'Novo Tipo de Conta'}
      submitLabel={type ? 'Salvar' : 'Criar'}
      onClose={onClose}
    >
      <TextField label="Nome" {...form.field('name')} />
    </FormModal>
  );
}

const COLUMNS: Column<AccountType>[] = [
  { header: 'Nome', sort: 'name', cell: (type) => type.name },
  {
    header: 'Ações',
    kind: 'actions',
    width: 96,
    cell: (type) => (
      <>
        <EditPart
          endpoint={accountTypes.update}
          label={`Editar ${type.name}`}
          dialog={(close) => <TypeDialog type={type} onClose={close} />}
        />
        <RemovePart
          endpoint={accountTypes.remove}
          params={{ id: type.id }}
          name={type.name}
          question="Deseja remover esse item?"
        />
      </>
    ),
  },
];

export default function AccountTypeList(): ReactNode {
  const list = useList(accountTypes.list, { sort: 'name:asc' });
  return (
    <ListPage
      list={list}
      columns={COLUMNS}
      screens={{}}
      actions={
        <AddPart
          endpoint={accountTypes.create}
          label="Novo"
          variant="filled"
          dialog={(close) => <TypeDialog onClose={close} />}
        />
      }
    />
  );
}

import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import type { Endpoint } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { participantForm, type participantFields } from '@shared/api/sales/participants';
import type { ComponentProps, ReactNode } from 'react';
import type * as v from 'valibot';
import { UserPicker } from '../../people/users/picker';

type Participant = v.InferOutput<v.ObjectSchema<typeof participantFields, undefined>>;
type ListEndpoint = Endpoint & { response: v.GenericSchema<unknown, Page<Participant>> };

interface ParticipantsProps {
  api: {
    list: ListEndpoint;
    create: Endpoint;
    remove: Endpoint;
    types: ComponentProps<typeof LookupPicker>['endpoint'];
  };
  /** The path's parameters, such as `{ opportunityId }`. */
  params: Record<string, number>;
  /** The owner's id again, as the specification's body repeats it: `{ opportunity_id }`. */
  owner?: Record<string, number>;
}

function NewParticipant({
  api,
  params,
  owner,
  onClose,
}: ParticipantsProps & { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: participantForm,
    initial: { user_id: null as number | null, type_id: null as number | null },
    submit: (valid, { save }) => save(api, { ...valid, ...owner } as never, { params }),
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title="Novo Participante" submitLabel="Adicionar" onClose={onClose}>
      <UserPicker {...form.field('user_id')} />
      <LookupPicker label="Tipo" endpoint={api.types} {...form.field('type_id')} />
    </FormModal>
  );
}

/** Who takes part in an opportunity or an order. */
export function Participants(props: ParticipantsProps): ReactNode {
  const { api, params } = props;
  const columns: Column<Participant>[] = [
    { header: 'Nome', cell: ({ user }) => user.name },
    { header: 'Tipo', cell: ({ type }) => type.name },
    {
      header: 'Ações',
      kind: 'actions',
      width: 64,
      cell: ({ id, user }) => (
        <RemovePart
          endpoint={api.remove}
          params={{ ...params, id }}
          name={user.name}
          question="Deseja remover este participante?"
        />
      ),
    },
  ];
  return (
    <SubList
      title="Participantes"
      endpoint={api.list}
      input={{ params } as never}
      columns={columns}
      empty="Nenhum participante"
      actions={
        <AddPart
          endpoint={api.create}
          label="Novo Participante"
          dialog={(close) => <NewParticipant {...props} onClose={close} />}
        />
      }
    />
  );
}

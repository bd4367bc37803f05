import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { IconButton } from '@renderer/ui/links';
import { copyForm, ticketCopies } from '@shared/api/support/ticket-copies';
import type { Ticket } from '@shared/api/support/tickets';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Assigned, SideList } from './side-list';

function CopyModal({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: copyForm,
    initial: { email: '', name: '' },
    submit: (body, { write }) => write(ticketCopies.create, { params: { id: ticket.id }, body }),
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title="Adicionar em cópia" submitLabel="Adicionar" width={400} onClose={onClose}>
      <TextField
        label="E-mail"
        inputMode="email"
        description={`Recebe as próximas respostas públicas. Um endereço novo vira usuário de ${ticket.client.name}, sem acesso ao sistema.`}
        {...form.field('email')}
      />
      <TextField label="Nome" placeholder="Opcional" {...form.field('name')} />
    </FormModal>
  );
}

export function Copies({ ticket, refreshMs }: { ticket: Ticket; refreshMs: number }): ReactNode {
  const { id } = ticket;
  const [adding, setAdding] = useState(false);
  const query = useQuery(ticketCopies.list, { params: { id } }, { refreshMs });
  const add = useCan(ticketCopies.create) && (
    <IconButton label="Adicionar em cópia" icon={IconPlus} size="sm" onClick={() => setAdding(true)} />
  );
  return (
    <>
      <SideList title="Em cópia" empty="Ninguém em cópia" query={query} actions={add}>
        {({ id: userId, name, email, mailed }) => (
          <Assigned
            name={name}
            detail={mailed ? (name === email ? undefined : email) : 'Não recebe e-mails'}
            question="Deseja tirar esta pessoa da cópia?"
            onRemove={(write) => write(ticketCopies.remove, { params: { id, userId } })}
          />
        )}
      </SideList>
      {adding && <CopyModal ticket={ticket} onClose={() => setAdding(false)} />}
    </>
  );
}

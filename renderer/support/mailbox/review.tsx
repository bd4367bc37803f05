import { Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { Pending } from '@renderer/ui/states';
import {
  acceptMailForm,
  INCOMING_REASONS,
  mailbox,
  type IncomingMail,
  type MailProposal,
} from '@shared/api/support/mailbox';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';

const TITLE = 'Levar o e-mail a um ticket';
const WIDTH = 680;

interface Props {
  message: IncomingMail;
  onClose: () => void;
}

/** With no proposal, as on an older server, only the client is chosen. */
function ReviewForm({ message, proposal, onClose }: Props & { proposal?: MailProposal }): ReactNode {
  const { tickets = [], files = [], remarks, ...proposed } = proposal ?? ({} as Partial<MailProposal>);
  const form = useForm({
    schema: acceptMailForm,
    initial: { ...proposed, always: false },
    submit: (body, { write }) => write(mailbox.accept, { params: { id: message.id }, body }),
    onSaved({ ticket_id }) {
      notify('success', `A mensagem está no ticket #${ticket_id}`);
      onClose();
    },
  });
  const { client_id, ticket_id } = form.values;
  const cited = tickets
    .filter((ticket) => ticket.client_id === client_id)
    .map(({ id, title }) => ({ value: id, label: `#${id} ${title}` }));
  return (
    <FormModal form={form} title={TITLE} submitLabel="Levar ao ticket" width={WIDTH} onClose={onClose}>
      <Text size="sm">
        De {message.sender}. {message.reason && INCOMING_REASONS[message.reason]}
      </Text>
      <FieldRow>
        <ClientPicker
          label="Cliente"
          {...form.field('client_id')}
          onChange={(chosen: number | null) => form.set({ client_id: chosen, ticket_id: null })}
        />
        {cited.length > 0 && (
          <Picker
            label="Ticket"
            placeholder="Abrir um novo"
            clearable
            options={cited}
            {...form.field('ticket_id')}
          />
        )}
      </FieldRow>
      {message.reason === 'alert' && (
        <CheckField label="Sempre aceitar os alertas deste remetente" {...form.field('always')} />
      )}
      {proposal ? (
        <>
          <FieldRow>
            <TextField label="E-mail do autor" inputMode="email" {...form.field('author_email')} />
            <TextField label="Nome do autor" {...form.field('author_name')} />
          </FieldRow>
          {!ticket_id && <TextField label="Título" {...form.field('title')} />}
          <RichTextField label="Descrição" compact {...form.field('description')} />
        </>
      ) : (
        <Text size="sm" lineClamp={12} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {message.excerpt}
        </Text>
      )}
      {remarks && (
        <div>
          <Text size="xs" c="dimmed">
            O comentário de quem encaminhou vira uma nota interna:
          </Text>
          <RichText html={remarks} />
        </div>
      )}
      <Text size="xs" c="dimmed">
        Os usuários do cliente verão a mensagem{files.length > 0 && ` e os anexos (${files.join(', ')})`}. Um
        autor novo passa a ser usuário do cliente, sem acesso ao sistema.
      </Text>
    </FormModal>
  );
}

export function Review(props: Props): ReactNode {
  const isProposed = useCan(mailbox.proposal);
  const query = useQuery(mailbox.proposal, isProposed ? { params: { id: props.message.id } } : null);
  if (query.data || !isProposed) return <ReviewForm {...props} proposal={query.data} />;
  return (
    <Dialog title={TITLE} width={WIDTH} onClose={props.onClose}>
      <Pending query={query} />
    </Dialog>
  );
}

import { Alert } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { Pending } from '@renderer/ui/states';
import type { CallInput } from '@shared/api/core/request';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { proposalMail } from '@shared/api/sales/proposal-mail';
import type { Proposal } from '@shared/api/sales/proposals';
import { recipientsForm } from '@shared/api/sales/sent-emails';
import type { ReactNode } from 'react';
import { addressesLeft, Message } from '../mail/message';
import { PdfButton } from '../mail/pdf-button';

type Sending = CallInput<typeof proposalMail.send>;

function toThoseLeft(sent: Sending, wanted: Sending): Sending | null {
  const to = addressesLeft(sent.body.to, wanted.body.to);
  return to ? { ...wanted, body: { ...wanted.body, to } } : null;
}

interface ProposalEmailProps {
  proposal: Proposal;
  onSent: (queued: number[]) => void;
  onClose: () => void;
}

export function ProposalEmail({ proposal, onSent, onClose }: ProposalEmailProps): ReactNode {
  const params = { opportunityId: proposal.opportunity_id, id: proposal.id };
  const query = useQuery(proposalMail.preview, { params });
  const text = query.data;
  const form = useForm({
    schema: recipientsForm,
    initial: { to: text?.to.join(', ') ?? '' },
    submit: ({ to }, { write }) =>
      write(
        proposalMail.send,
        { params, body: { to: to.join(), confirmed: { amount: proposal.amount } } },
        { remainder: toThoseLeft },
      ),
    onSaved: ({ queued }) => onSent(queued),
  });
  return (
    <FormModal
      form={form}
      title="Enviar a proposta"
      submitLabel="Enviar"
      submitDisabled={!text?.mail_configured}
      width={680}
      onClose={onClose}
    >
      {text?.mail_configured === false && <Alert color="yellow">{MAIL_NOT_CONFIGURED}</Alert>}
      <TextField
        label="Para"
        description="Separe os endereços por vírgula. As respostas chegam a você."
        {...form.field('to')}
      />
      {text ? (
        <Message text={text}>
          <PdfButton make={() => call(proposalMail.pdf, { params })}>{text.attachment}</PdfButton>
        </Message>
      ) : (
        <Pending query={query} />
      )}
    </FormModal>
  );
}

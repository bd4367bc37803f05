import { Alert } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { FormBody, FormButtons } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { Pending } from '@renderer/ui/states';
import { form as fields } from '@shared/api/core/fields';
import type { CallInput } from '@shared/api/core/request';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { orderMail, type OrderEmailText } from '@shared/api/sales/order-mail';
import { recipientsForm } from '@shared/api/sales/sent-emails';
import { type ReactNode } from 'react';
import { addressesLeft, Message } from '../mail/message';
import { OrderPdfButton } from './pdf-button';

interface EmailDialogProps {
  id: number;
  onSent: (reply: OrderEmailText) => void;
  onClose: () => void;
}

function OrderMessage({ id, text }: { id: number; text: OrderEmailText }): ReactNode {
  return (
    <Message text={text}>
      {text.attachment && <OrderPdfButton id={id}>{text.attachment}</OrderPdfButton>}
    </Message>
  );
}

type Sending = CallInput<typeof orderMail.send>;

function toThoseLeft(sent: Sending, wanted: Sending): Sending | null {
  const to = addressesLeft(sent.query?.to, wanted.query?.to);
  return to ? { ...wanted, query: { send: true, to } } : null;
}

function SendForm({ id, text, onSent, onClose }: EmailDialogProps & { text: OrderEmailText }): ReactNode {
  const form = useForm({
    schema: text.to ? recipientsForm : fields({}),
    initial: { to: text.to?.join(', ') ?? '' },
    submit: (valid: { to?: string[] }, { write }) =>
      write(
        orderMail.send,
        { params: { id }, query: { send: true, to: valid.to?.join() } },
        { remainder: toThoseLeft },
      ),
    onSaved: onSent,
  });
  const cannotSend = text.mail_configured === false;
  return (
    <FormBody form={form}>
      {cannotSend && <Alert color="yellow">{MAIL_NOT_CONFIGURED}</Alert>}
      {text.to && (
        <TextField
          label="Para"
          description="Confira se o e-mail do fornecedor está aqui, e separe os endereços por vírgula. As respostas chegam a você."
          {...form.field('to')}
        />
      )}
      <OrderMessage id={id} text={text} />
      <FormButtons form={form} label="Enviar" disabled={cannotSend} onCancel={onClose} />
    </FormBody>
  );
}

export function EmailDialog(props: EmailDialogProps): ReactNode {
  const query = useQuery(orderMail.preview, { params: { id: props.id } });
  const maySend = useCan(orderMail.send);
  const text = query.data;
  return (
    <Dialog title="E-mail do Pedido" width={680} onClose={props.onClose}>
      {!text && <Pending query={query} />}
      {text && (maySend ? <SendForm {...props} text={text} /> : <OrderMessage id={props.id} text={text} />)}
    </Dialog>
  );
}

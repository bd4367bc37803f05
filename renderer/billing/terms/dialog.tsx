import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { Pending } from '@renderer/ui/states';
import { billingTerms, billingTermsForm, type BillingTerms } from '@shared/api/billing/settings';
import { optional } from '@shared/api/core/fields';
import { recipients } from '@shared/api/core/recipients';
import type { Reference } from '@shared/api/core/replies';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { announceAndClose } from '../../work/policies/editing';
import { DialogButton, PercentField } from '../parts';
import { TaxProfilePicker } from '../tax-profiles/picker';

const schema = v.object({ ...billingTermsForm.entries, recipients: optional(recipients) });

interface TermsDialogProps {
  client: Reference;
  onClose: () => void;
}

const titleOf = ({ name }: Reference): string => `Condições de ${name}`;

function TermsForm({ client, terms, onClose }: TermsDialogProps & { terms: BillingTerms }): ReactNode {
  const { due_day, tax_profile_id, iss_percent, iss_withheld, passes_expenses } = terms;
  const form = useForm({
    schema,
    record: terms,
    initial: {
      recipients: terms.recipients.join(', '),
      due_day,
      tax_profile_id,
      iss_percent,
      iss_withheld,
      passes_expenses,
    },
    check: (values) => [
      values.iss_withheld === true &&
        values.iss_percent === null && {
          field: 'iss_percent',
          message: 'Informe a alíquota que o cliente retém',
        },
    ],
    submit: (body, { save, record }) =>
      save(
        billingTerms,
        { ...body, recipients: body.recipients ?? [] },
        { record, params: { id: client.id } },
      ),
    onSaved: announceAndClose('Condições salvas', onClose),
  });
  return (
    <FormModal form={form} title={titleOf(client)} submitLabel="Salvar" width={560} onClose={onClose}>
      <TextField
        label="Destinatários"
        inputMode="email"
        placeholder="Separe os e-mails com vírgula"
        description="Recebem as faturas, os demonstrativos e os lembretes"
        {...form.field('recipients')}
      />
      <FieldRow>
        <DecimalField
          label="Dia do vencimento"
          placeholder="10 dias após a emissão"
          places={0}
          {...form.field('due_day')}
        />
        <TaxProfilePicker placeholder="O padrão da empresa" {...form.field('tax_profile_id')} />
      </FieldRow>
      <PercentField label="Alíquota do ISS" maw={251} {...form.field('iss_percent')} />
      <CheckField label="O cliente retém o ISS" {...form.field('iss_withheld')} />
      <CheckField
        label="Repassar as despesas na fatura"
        description="Cada despesa pode ser uma exceção."
        {...form.field('passes_expenses')}
      />
    </FormModal>
  );
}

export function TermsDialog(props: TermsDialogProps): ReactNode {
  const query = useQuery(billingTerms.show, { params: { id: props.client.id } });
  if (query.data) return <TermsForm terms={query.data} {...props} />;
  return (
    query.error && (
      <Dialog title={titleOf(props.client)} onClose={props.onClose}>
        <Pending query={query} />
      </Dialog>
    )
  );
}

export function TermsButton({ client }: { client: Reference }): ReactNode {
  return (
    useCan(billingTerms.update) && (
      <DialogButton dialog={(close) => <TermsDialog client={client} onClose={close} />}>
        Condições
      </DialogButton>
    )
  );
}

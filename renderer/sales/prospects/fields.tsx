import { useOffers } from '@renderer/stores/access';
import { FieldRow } from '@renderer/ui/form/form';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { TextField } from '@renderer/ui/inputs/text';
import { PROSPECTS, type Prospect } from '@shared/api/sales/prospects';
import type { ReactNode } from 'react';

export const prospectValues = (record: Prospect | undefined): Prospect => ({
  company_name: record?.company_name,
  contact_name: record?.contact_name,
  contact_email: record?.contact_email,
  contact_phone: record?.contact_phone,
  next_step: record?.next_step,
  next_step_on: record?.next_step_on,
});

export function StepFields({
  field,
}: {
  field: (name: 'next_step' | 'next_step_on') => FieldProps<string>;
}): ReactNode {
  return (
    <FieldRow widths={[2, 1]}>
      <TextField
        label="Próximo passo"
        placeholder="Ligar, visitar, enviar a proposta"
        {...field('next_step')}
      />
      <DateField label="Quando" {...field('next_step_on')} />
    </FieldRow>
  );
}

interface ProspectFieldsProps {
  field: (name: keyof Prospect) => FieldProps<string>;
  /** Once there is a client, that is the company. */
  hasClient?: boolean;
}

export function ProspectFields({ field, hasClient }: ProspectFieldsProps): ReactNode {
  return (
    useOffers(PROSPECTS) && (
      <>
        <FieldRow>
          {!hasClient && <TextField label="Empresa" {...field('company_name')} />}
          <TextField label="Contato" {...field('contact_name')} />
        </FieldRow>
        <FieldRow>
          <TextField label="E-mail" inputMode="email" {...field('contact_email')} />
          <TextField label="Telefone" inputMode="tel" {...field('contact_phone')} />
        </FieldRow>
        <StepFields field={field} />
      </>
    )
  );
}

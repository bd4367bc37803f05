import { Text } from '@mantine/core';
import { Dialog } from '@renderer/ui/dialog';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type Form } from '@renderer/ui/form/use-form';
import { PasswordField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { proofForm, twoFactor } from '@shared/api/people/two-factor';
import { useState, type ReactNode } from 'react';
import { CodeField } from './code-field';
import { RecoveryCodes } from './recovery-codes';

const NO_PROOF = { password: '', code: '' };

function ProofFields({ form, children }: { form: Form<typeof NO_PROOF>; children: string }): ReactNode {
  return (
    <>
      <Text size="sm">{children}</Text>
      <PasswordField label="Senha" autoComplete="current-password" {...form.field('password')} />
      <CodeField {...form.field('code')} />
    </>
  );
}

export function RenewCodes({ onClose }: { onClose: () => void }): ReactNode {
  const title = 'Novos códigos de recuperação';
  const [codes, setCodes] = useState<string[]>();
  const form = useForm({
    schema: proofForm,
    initial: NO_PROOF,
    submit: (body, { write }) => write(twoFactor.renewCodes, { body }),
    onSaved: ({ recovery_codes }) => setCodes(recovery_codes),
  });
  if (codes) {
    return (
      <Dialog title={title} onClose={onClose}>
        <RecoveryCodes codes={codes} onKept={onClose} />
      </Dialog>
    );
  }
  return (
    <FormModal form={form} title={title} submitLabel="Gerar" onClose={onClose}>
      <ProofFields form={form}>Os códigos que você guardou deixarão de funcionar.</ProofFields>
    </FormModal>
  );
}

export function TurnOff({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: proofForm,
    initial: NO_PROOF,
    submit: (body, { write }) => write(twoFactor.turnOff, { body }),
    onSaved: ({ message }) => {
      notify('success', message);
      onClose();
    },
  });
  return (
    <FormModal
      form={form}
      title="Desativar a verificação em duas etapas"
      submitLabel="Desativar"
      onClose={onClose}
    >
      <ProofFields form={form}>A senha voltará a bastar para entrar na sua conta.</ProofFields>
    </FormModal>
  );
}

import { Box, Button, Code, Text } from '@mantine/core';
import { FormBody } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { PasswordField, TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { confirmationForm, enrolmentForm, twoFactor, type Enrolment } from '@shared/api/people/two-factor';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { CodeField } from './code-field';
import { RecoveryCodes } from './recovery-codes';

interface EnrolmentProps {
  /** The user already has an app, which goes on working until the new one is confirmed. */
  replaces?: boolean;
  onDone?: () => void;
}

function Begin({ replaces, onBegun }: EnrolmentProps & { onBegun: (begun: Enrolment) => void }): ReactNode {
  const form = useForm({
    schema: enrolmentForm,
    initial: { password: '', code: '' },
    submit: (body, { write }) => write(twoFactor.enrol, { body }),
    onSaved: onBegun,
  });
  return (
    <FormBody form={form}>
      <Text size="sm">
        Você vai precisar de um aplicativo autenticador no celular, como o Google Authenticator ou o Microsoft
        Authenticator. Para começar, confirme que é você.
      </Text>
      <PasswordField label="Senha" autoComplete="current-password" {...form.field('password')} />
      {replaces && <CodeField {...form.field('code')} />}
      <Button type="submit" size="sm" loading={form.saving}>
        Continuar
      </Button>
    </FormBody>
  );
}

function Confirm({ secret, uri, onDone }: Enrolment & EnrolmentProps): ReactNode {
  const form = useForm({
    schema: confirmationForm,
    initial: { code: '' },
    submit: (body, { write }) => write(twoFactor.confirm, { body }),
    onSaved: ({ message }) => {
      notify('success', message);
      onDone?.();
    },
  });
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`;
  return (
    <FormBody form={form}>
      <Text size="sm">
        No aplicativo, adicione uma conta e leia o QR code, ou digite a chave abaixo dele.
      </Text>
      <Box
        component="img"
        src={picture}
        alt="QR code para o aplicativo autenticador"
        w={196}
        h={196}
        mx="auto"
      />
      <Code ta="center" py={4}>
        {secret.match(/.{4}/g)?.join(' ')}
      </Code>
      <TextField
        label="Código"
        description="Os 6 dígitos que o aplicativo mostra. Ao ativar, você sai dos outros aparelhos."
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
      <Button type="submit" size="sm" loading={form.saving}>
        Ativar
      </Button>
    </FormBody>
  );
}

/** The password, the recovery codes, then the app. Nothing changes until the last step. */
export function EnrolmentSteps({ replaces, onDone }: EnrolmentProps): ReactNode {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [hasKeptCodes, setHasKeptCodes] = useState(false);
  if (!enrolment) return <Begin replaces={replaces} onBegun={setEnrolment} />;
  if (hasKeptCodes) return <Confirm {...enrolment} onDone={onDone} />;
  return <RecoveryCodes codes={enrolment.recovery_codes} onKept={() => setHasKeptCodes(true)} />;
}

import { Button, Text } from '@mantine/core';
import { ask } from '@renderer/stores/ask';
import { FormBody } from '@renderer/ui/form/form';
import { useForm, type FieldProps } from '@renderer/ui/form/use-form';
import { PasswordField, TextField } from '@renderer/ui/inputs/text';
import { notifyAndLeave } from '@renderer/ui/notify';
import {
  CODE_MINUTES,
  codeRequestForm,
  ownerResetForm,
  recovery,
  resetForm,
} from '@shared/api/people/recovery';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

function useFinish(): () => void {
  const navigate = useNavigate();
  return () => {
    notifyAndLeave('Senha alterada. Entre com a nova senha.');
    void navigate('/login', { replace: true });
  };
}

function EmailField(field: FieldProps<string>): ReactNode {
  return <TextField label="E-mail" inputMode="email" autoComplete="username" {...field} />;
}

function NewPassword({ saving, ...field }: FieldProps<string> & { saving: boolean }): ReactNode {
  return (
    <>
      <PasswordField
        label="Nova senha"
        placeholder="No mínimo 6 caracteres"
        autoComplete="new-password"
        {...field}
      />
      <Button type="submit" size="sm" loading={saving}>
        Alterar senha
      </Button>
    </>
  );
}

function AskForCode({ email, onAsked }: { email: string; onAsked: (email: string) => void }): ReactNode {
  const form = useForm({
    schema: codeRequestForm,
    initial: { email },
    submit: (body, { write }) => write(recovery.requestCode, { body }).then(() => body.email),
    onSaved: onAsked,
  });
  return (
    <FormBody form={form}>
      <Text size="sm">Informe o e-mail da sua conta para receber um código.</Text>
      <EmailField {...form.field('email')} />
      <Button type="submit" size="sm" loading={form.saving}>
        Pedir código
      </Button>
      <Button variant="default" size="sm" onClick={() => onAsked(form.values.email ?? '')}>
        Já tenho um código
      </Button>
    </FormBody>
  );
}

function EnterCode({ email, onBack }: { email: string; onBack: () => void }): ReactNode {
  const form = useForm({
    schema: resetForm,
    initial: { email, code: '', password: '' },
    submit: (body, { write }) => write(recovery.reset, { body }),
    onSaved: useFinish(),
  });
  return (
    <FormBody form={form}>
      <Text size="sm" role="status">
        Se houver uma conta ativa com este e-mail, o código chega nele e vale por {CODE_MINUTES} minutos. Se
        não chegar, veja o spam ou fale com o administrador.
      </Text>
      <TextField label="Código" inputMode="numeric" autoComplete="one-time-code" {...form.field('code')} />
      <EmailField {...form.field('email')} />
      <NewPassword saving={form.saving} {...form.field('password')} />
      <Button variant="default" size="sm" onClick={onBack}>
        Pedir outro código
      </Button>
    </FormBody>
  );
}

interface Step {
  email: string;
  asked: boolean;
}

/** The step is kept in the history, since a phone may reload the page while its owner reads the e-mail. */
export function ResetByMail(): ReactNode {
  const navigate = useNavigate();
  const { email, asked } = (useLocation().state as Step | null) ?? { email: '', asked: false };
  const setStep = (state: Step): void => void navigate('.', { replace: true, state });
  if (asked) return <EnterCode email={email} onBack={() => setStep({ email, asked: false })} />;
  return <AskForCode email={email} onAsked={(typed) => setStep({ email: typed, asked: true })} />;
}

export function ResetAsOwner(): ReactNode {
  const form = useForm({
    schema: ownerResetForm,
    initial: { email: '', password: '' },
    submit: (values) => ask('session:reset-password', values),
    onSaved: useFinish(),
  });
  return (
    <FormBody form={form}>
      <Text size="sm">
        Os dados estão neste computador e têm uma só conta, então você pode definir a nova senha aqui mesmo.
      </Text>
      <EmailField {...form.field('email')} />
      <NewPassword saving={form.saving} {...form.field('password')} />
    </FormBody>
  );
}

import { Button, Divider, Group, Text } from '@mantine/core';
import { loginForm } from '@shared/api/people/session';
import type { Payload } from '@shared/ipc';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Slot } from '../../routing/slot';
import { useAppState } from '../../stores/app-state';
import { CallError, changeSession } from '../../stores/ask';
import { useAppTitle } from '../../stores/branding';
import { FormBody } from '../../ui/form/form';
import { useForm } from '../../ui/form/use-form';
import { PasswordField, TextField } from '../../ui/inputs/text';
import { PublicPage } from '../../ui/public-page';
import { useAction } from '../../ui/use-action';
import { CurrentConnection } from './current-connection';
import classes from './gate.module.css';
import { SecondStep } from './second-step';

type Credentials = Payload<'session:login'>;

function ExampleAccounts({ signIn }: { signIn: (credentials: Credentials) => Promise<void> }): ReactNode {
  const accounts = useAppState((state) => state.capabilities?.example_accounts);
  const enter = useAction(signIn);
  if (!accounts?.length) return null;
  return (
    <>
      <Divider my="md" label="ou use uma conta de exemplo" />
      <Group gap={6} justify="center">
        {accounts.map(({ role, email, password }) => (
          <Button key={email} variant="default" onClick={() => enter.run({ email, password })}>
            {role}
          </Button>
        ))}
      </Group>
    </>
  );
}

export default function Login(): ReactNode {
  const { accountKey, user, remembersSession, signOutReason } = useAppState();
  const title = useAppTitle();
  const [awaitingCode, setAwaitingCode] = useState<Credentials | null>(null);
  const signIn = (credentials: Credentials): Promise<void> =>
    changeSession('session:login', credentials).catch((error: unknown) => {
      if (!(error instanceof CallError) || error.failure.code !== 'CODE_REQUIRED') throw error;
      setAwaitingCode(credentials);
    });
  const form = useForm({
    schema: loginForm,
    initial: { email: '', password: '' },
    submit: signIn,
    repeats: true,
  });
  const interruption = useLocation().state as { accountKey: string; path: string } | null;
  if (user)
    return <Navigate replace to={interruption?.accountKey === accountKey ? interruption.path : '/'} />;
  if (awaitingCode) {
    return (
      <PublicPage title="Verificação em duas etapas" lead={awaitingCode.email} footer={<CurrentConnection />}>
        <div className={classes.card}>
          <SecondStep credentials={awaitingCode} onBack={() => setAwaitingCode(null)} />
        </div>
      </PublicPage>
    );
  }
  return (
    <PublicPage title="Faça Login" lead={signOutReason ?? title} footer={<CurrentConnection />}>
      <div className={classes.card}>
        <FormBody form={form}>
          <TextField label="E-mail" inputMode="email" autoComplete="username" {...form.field('email')} />
          <PasswordField label="Senha" autoComplete="current-password" {...form.field('password')} />
          <Button type="submit" size="sm" loading={form.saving}>
            Entrar
          </Button>
          <Slot name="login.links" />
        </FormBody>
        <ExampleAccounts signIn={signIn} />
      </div>
      {!remembersSession && (
        <Text role="note" c="dimmed" size="xs" ta="center">
          Este computador não tem um cofre de senhas disponível. Por segurança, a sessão não será lembrada ao
          fechar o aplicativo.
        </Text>
      )}
    </PublicPage>
  );
}

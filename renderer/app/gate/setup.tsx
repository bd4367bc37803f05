import { Button } from '@mantine/core';
import { administratorForm } from '@shared/api/people/installation';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { FormBody } from '../../ui/form/form';
import { useForm } from '../../ui/form/use-form';
import { PasswordField, TextField } from '../../ui/inputs/text';
import { notifyAndLeave } from '../../ui/notify';
import { PublicPage } from '../../ui/public-page';
import { CurrentConnection } from './current-connection';
import classes from './gate.module.css';

/** Takes the whole set-up link, or the code alone. */
const secretIn = (text: string): string => /secret=([^&\s]+)/.exec(text)?.[1] ?? text.trim();

/** `ana.silva@…` suggests "Ana Silva". */
const nameIn = (email: string | null): string =>
  (email?.split(/[@+]/)[0]?.match(/[\p{L}\d]+/gu) ?? [])
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');

export default function Setup(): ReactNode {
  const linkSecret = new URLSearchParams(useLocation().hash.slice(1)).get('secret') ?? '';
  const hostHoldsSecret = useAppState(
    ({ host, connection }) => host === 'desktop' && connection?.mode !== 'remote',
  );
  const form = useForm({
    schema: administratorForm,
    initial: { name: '', email: '', password: '', company_name: '', secret: linkSecret },
    check: ({ secret }) => [
      !hostHoldsSecret && !secret?.trim() && { field: 'secret', message: 'Código de instalação é requerido' },
    ],
    submit: async (administrator): Promise<void> => {
      await changeSession('session:setup', {
        ...administrator,
        secret: secretIn(form.values.secret ?? '') || undefined,
      });
      notifyAndLeave('Administrador Criado');
    },
  });
  function typeEmail(email: string | null): void {
    const isSuggested = !form.values.name || form.values.name === nameIn(form.values.email);
    form.set(isSuggested ? { email, name: nameIn(email) } : { email });
  }
  return (
    <PublicPage
      title="Crie o administrador"
      lead="Esta conta cadastra as demais e configura o sistema."
      footer={<CurrentConnection />}
    >
      <div className={classes.card}>
        <FormBody form={form}>
          <TextField
            label="E-mail"
            inputMode="email"
            autoComplete="username"
            {...form.field('email')}
            onChange={typeEmail}
          />
          <PasswordField
            label="Senha"
            placeholder="No mínimo 6 caracteres"
            autoComplete="new-password"
            {...form.field('password')}
          />
          <TextField label="Nome" autoComplete="name" {...form.field('name')} />
          <TextField
            label="Empresa"
            placeholder="Opcional"
            autoComplete="organization"
            {...form.field('company_name')}
          />
          {!hostHoldsSecret && !linkSecret && (
            <TextField
              label="Código de instalação"
              description="Cole o link que o servidor mostrou ao iniciar."
              {...form.field('secret')}
            />
          )}
          <Button type="submit" size="sm" loading={form.saving}>
            Criar administrador
          </Button>
        </FormBody>
      </div>
    </PublicPage>
  );
}

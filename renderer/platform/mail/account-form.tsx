import { Button, Divider, Group, Stack } from '@mantine/core';
import { FieldGroup, FieldRow, FormBody } from '@renderer/ui/form/form';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import type { Form, FormControl } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField, PasswordField, TextField } from '@renderer/ui/inputs/text';
import type { MAIL_SECURITY } from '@shared/api/platform/mail';
import type { ReactNode } from 'react';

type Security = keyof typeof MAIL_SECURITY;

interface Account extends Record<'host' | 'port' | 'username' | 'password', string> {
  active: boolean;
  security: Security;
}

interface SavedAccount {
  active: number;
  host: string;
  port: number;
  security: Security;
  username: string | null;
}

/** The saved password never comes back, so its field starts empty. */
export function accountValues(saved: SavedAccount | null, port: number, security: Security): Account {
  return {
    active: saved?.active !== 0,
    host: saved?.host ?? '',
    port: String(saved?.port ?? port),
    security: saved?.security ?? security,
    username: saved?.username ?? '',
    password: '',
  };
}

interface Props {
  form: FormControl & Pick<Form<Account>, 'field'>;
  title: string;
  activeLabel: string;
  securities: Record<Security, string>;
  placeholders: { host: string; username?: string };
  hasPassword: boolean;
  /** Under the form: a way to try what was saved. */
  test: ReactNode;
  /** The protocol's own fields. */
  children: ReactNode;
}

/** Where a mail server is and who signs in to it, for sending and for reading alike. */
export function AccountForm(props: Props): ReactNode {
  const { form, title, activeLabel, securities, placeholders, hasPassword, test, children } = props;
  useLeaveGuard(form);
  const security = form.field('security');
  return (
    <Stack gap={26} w="100%" maw={720} mx="auto" px="var(--gutter)" py={28}>
      <FormBody form={form}>
        <FieldGroup title={title}>
          <FieldRow widths={[5, 2, 6]}>
            <TextField label="Servidor" placeholder={placeholders.host} {...form.field('host')} />
            <TextField label="Porta" inputMode="numeric" {...form.field('port')} />
            <Picker label="Segurança" options={optionsOf(securities)} {...security} />
          </FieldRow>
          <FieldRow>
            <TextField label="Usuário" placeholder={placeholders.username} {...form.field('username')} />
            <PasswordField
              label="Senha"
              autoComplete="new-password"
              placeholder={hasPassword ? 'Em branco mantém a senha salva' : undefined}
              description={security.value === 'none' && 'Sem criptografia, a senha trafega aberta pela rede.'}
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              {...form.field('password')}
            />
          </FieldRow>
          {children}
        </FieldGroup>
        <Group justify="space-between">
          <CheckField label={activeLabel} {...form.field('active')} />
          <Button type="submit" loading={form.saving}>
            Salvar
          </Button>
        </Group>
      </FormBody>
      {test && <Divider />}
      {test}
    </Stack>
  );
}

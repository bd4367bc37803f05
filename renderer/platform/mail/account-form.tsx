import { Button, Divider, Group, Text } from '@mantine/core';
import { useOffers } from '@renderer/stores/access';
import { FieldGroup, FieldRow, FormBody } from '@renderer/ui/form/form';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { SettingsBody } from '@renderer/ui/form/settings-panel';
import type { Form, FormControl } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField, PasswordField, TextField } from '@renderer/ui/inputs/text';
import {
  MAIL_PROVIDERS,
  providerFields,
  type MAIL_SECURITY,
  type MailProvider,
} from '@shared/api/platform/mail';
import type { ReactNode } from 'react';

type Security = keyof typeof MAIL_SECURITY;

interface Account extends Record<
  'host' | 'port' | 'username' | 'password' | 'tenant_id' | 'application_id' | 'client_secret',
  string
> {
  provider: MailProvider;
  active: boolean;
  security: Security;
}

interface SavedAccount {
  active: number;
  host: string;
  port: number;
  security: Security;
  username: string | null;
  provider?: MailProvider;
  tenant_id?: string | null;
  application_id?: string | null;
}

/** Each provider's server, for one protocol. */
export type Presets = Record<Exclude<MailProvider, 'other'>, Pick<Account, 'host' | 'port' | 'security'>>;

const HINTS: Record<MailProvider, string | null> = {
  microsoft:
    'O Microsoft 365 não aceita a senha da caixa. Registre um aplicativo no Microsoft Entra, dê a ele acesso à caixa no Exchange e informe aqui os dados dele.',
  google: 'Use uma senha de app, criada na segurança da Conta do Google. A senha da conta não funciona.',
  other: null,
};

/** The saved password never comes back, so its field starts empty. */
export function accountValues(saved: SavedAccount | null, port: number, security: Security): Account {
  return {
    active: saved?.active !== 0,
    host: saved?.host ?? '',
    port: String(saved?.port ?? port),
    security: saved?.security ?? security,
    username: saved?.username ?? '',
    password: '',
    provider: saved?.provider ?? 'other',
    tenant_id: saved?.tenant_id ?? '',
    application_id: saved?.application_id ?? '',
    client_secret: '',
  };
}

interface Props {
  form: FormControl & Pick<Form<Account>, 'field'> & { set: (changes: Partial<Account>) => void };
  presets: Presets;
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
  const { form, presets, title, activeLabel, securities, placeholders, hasPassword, test, children } = props;
  useLeaveGuard(form);
  const security = form.field('security');
  const provider = form.field('provider');
  const isMicrosoft = provider.value === 'microsoft';
  const hint = provider.value && HINTS[provider.value];
  const keepsSaved = hasPassword ? 'Em branco mantém o que está salvo' : undefined;
  function choose(chosen: MailProvider | null): void {
    if (chosen) form.set({ provider: chosen, ...(chosen !== 'other' && presets[chosen]) });
  }
  return (
    <SettingsBody>
      <FormBody form={form}>
        <FieldGroup title={title}>
          {useOffers(providerFields.provider) && (
            <Picker<MailProvider>
              label="Provedor"
              options={optionsOf(MAIL_PROVIDERS)}
              {...provider}
              onChange={choose}
            />
          )}
          {hint && (
            <Text size="xs" c="dimmed">
              {hint}
            </Text>
          )}
          <FieldRow widths={[5, 2, 6]}>
            <TextField label="Servidor" placeholder={placeholders.host} {...form.field('host')} />
            <TextField label="Porta" inputMode="numeric" {...form.field('port')} />
            <Picker label="Segurança" options={optionsOf(securities)} {...security} />
          </FieldRow>
          {isMicrosoft && (
            <FieldRow>
              <TextField label="ID do diretório (locatário)" {...form.field('tenant_id')} />
              <TextField label="ID do aplicativo (cliente)" {...form.field('application_id')} />
            </FieldRow>
          )}
          <FieldRow>
            <TextField
              label="Usuário"
              placeholder={provider.value === 'other' ? placeholders.username : 'O endereço da caixa'}
              {...form.field('username')}
            />
            <PasswordField
              label={isMicrosoft ? 'Segredo do aplicativo' : 'Senha'}
              autoComplete="new-password"
              placeholder={keepsSaved}
              description={security.value === 'none' && 'Sem criptografia, a senha trafega aberta pela rede.'}
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              {...form.field(isMicrosoft ? 'client_secret' : 'password')}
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
    </SettingsBody>
  );
}

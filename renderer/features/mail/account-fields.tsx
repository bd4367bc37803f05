import { FieldRow } from '@renderer/ui/form/form';
import type { Form } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { PasswordField, TextField } from '@renderer/ui/inputs/text';
import type { MAIL_SECURITY } from '@shared/api/mail';
import type { ReactNode } from 'react';

type Security = keyof typeof MAIL_SECURITY;
type Account = Record<'host' | 'port' | 'username' | 'password', string> & { security: Security };

interface Props {
  form: Pick<Form<Account>, 'field'>;
  securities: Record<Security, string>;
  placeholders: { host: string; username?: string };
  hasPassword: boolean;
}

/** Where a mail server is and who signs in to it, for sending and for reading alike. */
export function AccountFields({ form, securities, placeholders, hasPassword }: Props): ReactNode {
  const security = form.field('security');
  return (
    <>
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
    </>
  );
}

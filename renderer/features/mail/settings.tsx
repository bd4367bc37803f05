import { Button, Divider, Group, Stack } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { FieldGroup, FieldRow, FormBody } from '@renderer/ui/form/form';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { useForm } from '@renderer/ui/form/use-form';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField, PasswordField, TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { mail, MAIL_SECURITY, mailSettingsForm, type MailSettingsReply } from '@shared/api/mail';
import type { ReactNode } from 'react';
import { TestMessage } from './test-message';

const SECURITY_OPTIONS = optionsOf(MAIL_SECURITY);

function SettingsForm({ settings }: MailSettingsReply): ReactNode {
  const form = useForm({
    schema: mailSettingsForm,
    initial: {
      active: settings?.active !== 0,
      host: settings?.host ?? '',
      port: String(settings?.port ?? 587),
      security: settings?.security ?? 'starttls',
      username: settings?.username ?? '',
      password: '',
      from_address: settings?.from_address ?? '',
    },
    repeats: true,
    submit: (body) => call(mail.saveSettings, { body }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  useLeaveGuard(form);
  const unprotected = form.values.security === 'none';
  return (
    <Stack gap={26} w="100%" maw={720} mx="auto" px="var(--gutter)" py={28}>
      <FormBody form={form}>
        <FieldGroup title="Servidor SMTP">
          <FieldRow widths={[5, 2, 6]}>
            <TextField label="Servidor" placeholder="smtp.example.com" {...form.field('host')} />
            <TextField label="Porta" inputMode="numeric" {...form.field('port')} />
            <Picker label="Segurança" options={SECURITY_OPTIONS} {...form.field('security')} />
          </FieldRow>
          <FieldRow>
            <TextField
              label="Usuário"
              placeholder="Em branco, se não for exigido"
              {...form.field('username')}
            />
            <PasswordField
              label="Senha"
              autoComplete="new-password"
              placeholder={settings?.has_password ? 'Em branco mantém a senha salva' : undefined}
              description={unprotected && 'Sem criptografia, a senha trafega aberta pela rede.'}
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              {...form.field('password')}
            />
          </FieldRow>
          <TextField
            label="Remetente"
            description="Os e-mails saem deste endereço, com o nome da empresa."
            inputMode="email"
            {...form.field('from_address')}
          />
        </FieldGroup>
        <Group justify="space-between">
          <CheckField label="Enviar e-mails por este servidor" {...form.field('active')} />
          <Button type="submit" loading={form.saving}>
            Salvar
          </Button>
        </Group>
      </FormBody>
      {settings && (
        <>
          <Divider />
          <TestMessage unsaved={form.dirty} />
        </>
      )}
    </Stack>
  );
}

export default function MailSettings(): ReactNode {
  const query = useQuery(mail.settings, {});
  return <Page>{query.data ? <SettingsForm {...query.data} /> : <Pending query={query} />}</Page>;
}

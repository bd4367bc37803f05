import { Button, Divider, Group, Stack } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { FieldGroup, FormBody } from '@renderer/ui/form/form';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { useForm } from '@renderer/ui/form/use-form';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { mail, MAIL_SECURITY, mailSettingsForm, type MailSettingsReply } from '@shared/api/mail';
import type { ReactNode } from 'react';
import { AccountFields } from './account-fields';
import { TestMessage } from './test-message';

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
  return (
    <Stack gap={26} w="100%" maw={720} mx="auto" px="var(--gutter)" py={28}>
      <FormBody form={form}>
        <FieldGroup title="Servidor SMTP">
          <AccountFields
            form={form}
            securities={MAIL_SECURITY}
            placeholders={{ host: 'smtp.example.com', username: 'Em branco, se não for exigido' }}
            hasPassword={Boolean(settings?.has_password)}
          />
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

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
import { IMAP_SECURITY, mailbox, mailboxForm, type MailboxSettingsReply } from '@shared/api/mailbox';
import type { ReactNode } from 'react';
import { AccountFields } from '../mail/account-fields';
import { Health } from './health';

function SettingsForm({ settings }: MailboxSettingsReply): ReactNode {
  const form = useForm({
    schema: mailboxForm,
    initial: {
      active: settings?.active !== 0,
      host: settings?.host ?? '',
      port: String(settings?.port ?? 993),
      security: settings?.security ?? 'tls',
      username: settings?.username ?? '',
      password: '',
      folder: settings?.folder ?? 'INBOX',
    },
    repeats: true,
    submit: (body) => call(mailbox.saveSettings, { body }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  useLeaveGuard(form);
  return (
    <Stack gap={26} w="100%" maw={720} mx="auto" px="var(--gutter)" py={28}>
      <FormBody form={form}>
        <FieldGroup title="Servidor IMAP">
          <AccountFields
            form={form}
            securities={IMAP_SECURITY}
            placeholders={{ host: 'imap.example.com' }}
            hasPassword={settings !== null}
          />
          <TextField
            label="Pasta"
            description="Só o que chegar depois da primeira conexão vira ticket. Nada é apagado nem marcado como lido."
            {...form.field('folder')}
          />
        </FieldGroup>
        <Group justify="space-between">
          <CheckField label="Abrir tickets com os e-mails desta caixa" {...form.field('active')} />
          <Button type="submit" loading={form.saving}>
            Salvar
          </Button>
        </Group>
      </FormBody>
      {settings && (
        <>
          <Divider />
          <Health unsaved={form.dirty} />
        </>
      )}
    </Stack>
  );
}

export default function MailboxSettings(): ReactNode {
  const query = useQuery(mailbox.settings, {});
  return <Page>{query.data ? <SettingsForm {...query.data} /> : <Pending query={query} />}</Page>;
}

import { useQuery } from '@renderer/stores/queries';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { IMAP_SECURITY, mailbox, mailboxForm, type MailboxSettingsReply } from '@shared/api/support/mailbox';
import type { ReactNode } from 'react';
import { AccountForm, accountValues, type Presets } from '../../platform/mail/account-form';
import { Health } from './health';

const PRESETS: Presets = {
  microsoft: { host: 'outlook.office365.com', port: '993', security: 'tls' },
  google: { host: 'imap.gmail.com', port: '993', security: 'tls' },
};

const API = {
  show: mailbox.settings,
  update: mailbox.saveSettings,
  recordIn: (reply: MailboxSettingsReply) => reply.settings,
};

function SettingsForm({ settings }: MailboxSettingsReply): ReactNode {
  const form = useForm({
    schema: mailboxForm,
    initial: {
      ...accountValues(settings, 993, 'tls'),
      folder: settings?.folder ?? 'INBOX',
    },
    repeats: true,
    record: settings,
    submit: (body, { save, record }) => save(API, body, { record }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  return (
    <AccountForm
      title="Servidor IMAP"
      activeLabel="Abrir tickets com os e-mails desta caixa"
      form={form}
      presets={PRESETS}
      securities={IMAP_SECURITY}
      placeholders={{ host: 'imap.example.com' }}
      hasPassword={settings !== null}
      test={settings && <Health unsaved={form.dirty} />}
    >
      <TextField
        label="Pasta"
        description="Só o que chegar depois da primeira conexão vira ticket. Nada é apagado nem marcado como lido."
        {...form.field('folder')}
      />
    </AccountForm>
  );
}

export default function MailboxSettings(): ReactNode {
  const query = useQuery(mailbox.settings, {});
  return <Page>{query.data ? <SettingsForm {...query.data} /> : <Pending query={query} />}</Page>;
}

import { useQuery } from '@renderer/stores/queries';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { mail, MAIL_SECURITY, mailSettingsForm, type MailSettingsReply } from '@shared/api/platform/mail';
import type { ReactNode } from 'react';
import { AccountForm, accountValues, type Presets } from './account-form';
import { TestMessage } from './test-message';

const PRESETS: Presets = {
  microsoft: { host: 'smtp.office365.com', port: '587', security: 'starttls' },
  google: { host: 'smtp.gmail.com', port: '587', security: 'starttls' },
};

const API = {
  show: mail.settings,
  update: mail.saveSettings,
  recordIn: (reply: MailSettingsReply) => reply.settings,
};

function SettingsForm({ settings }: MailSettingsReply): ReactNode {
  const form = useForm({
    schema: mailSettingsForm,
    initial: {
      ...accountValues(settings, 587, 'starttls'),
      from_address: settings?.from_address ?? '',
    },
    repeats: true,
    record: settings,
    submit: (body, { save, record }) => save(API, body, { record }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  return (
    <AccountForm
      title="Servidor SMTP"
      activeLabel="Enviar e-mails por este servidor"
      form={form}
      presets={PRESETS}
      securities={MAIL_SECURITY}
      placeholders={{ host: 'smtp.example.com', username: 'Em branco, se não for exigido' }}
      hasPassword={Boolean(settings?.has_password)}
      test={settings && <TestMessage unsaved={form.dirty} />}
    >
      <TextField
        label="Remetente"
        description="Os e-mails saem deste endereço, com o nome da empresa."
        inputMode="email"
        {...form.field('from_address')}
      />
    </AccountForm>
  );
}

export default function MailSettings(): ReactNode {
  const query = useQuery(mail.settings, {});
  return <Page>{query.data ? <SettingsForm {...query.data} /> : <Pending query={query} />}</Page>;
}

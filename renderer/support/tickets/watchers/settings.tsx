import { useQuery } from '@renderer/stores/queries';
import { FieldGroup } from '@renderer/ui/form/form';
import { SettingsForm } from '@renderer/ui/form/settings-form';
import { useForm } from '@renderer/ui/form/use-form';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { ticketWatchers, watchersForm } from '@shared/api/support/ticket-notices';
import type { ReactNode } from 'react';
import { UserPicker } from '../../../people/users/picker';

function WatchersForm({ saved }: { saved: { user_ids: number[] } }): ReactNode {
  const form = useForm({
    schema: watchersForm,
    initial: saved,
    repeats: true,
    record: saved,
    submit: (body, { save, record }) => save(ticketWatchers, body, { record }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  return (
    <SettingsForm form={form}>
      <FieldGroup title="Tickets sem executor nem time">
        <UserPicker
          multiple
          label="Quem é avisado quando o cliente escreve"
          description="Em branco, os administradores são avisados."
          {...form.field('user_ids')}
        />
      </FieldGroup>
    </SettingsForm>
  );
}

export default function WatcherSettings(): ReactNode {
  const query = useQuery(ticketWatchers.show, {});
  return <Page>{query.data ? <WatchersForm saved={query.data} /> : <Pending query={query} />}</Page>;
}

import { useQuery } from '@renderer/stores/queries';
import { FieldGroup } from '@renderer/ui/form/form';
import { SettingsPanel } from '@renderer/ui/form/settings-panel';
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
    <SettingsPanel form={form}>
      <FieldGroup title="Tickets sem executor nem time">
        <UserPicker
          multiple
          label="Quem é avisado quando o cliente escreve"
          description="Em branco, os administradores são avisados."
          {...form.field('user_ids')}
        />
      </FieldGroup>
    </SettingsPanel>
  );
}

export default function WatcherSettings(): ReactNode {
  const query = useQuery(ticketWatchers.show, {});
  return <Page>{query.data ? <WatchersForm saved={query.data} /> : <Pending query={query} />}</Page>;
}

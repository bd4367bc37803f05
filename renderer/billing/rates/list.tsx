import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { AddPart } from '@renderer/ui/record/parts';
import { hourlyRates, type HourlyRate } from '@shared/api/billing/prices';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProjectPicker } from '../../work/projects/picker';
import { useDialog } from '../parts';
import { useRateColumns } from './columns';
import { RateDialog } from './dialog';

function describeScope({ client, project, user }: HourlyRate): string {
  if (!project) return client ? 'Todos os projetos e tickets do cliente' : 'Onde não houver outro valor';
  return [user ? `Só ${user.name}` : 'Projeto', client?.name].filter(Boolean).join(' · ');
}

const SCOPE: Column<HourlyRate> = {
  header: 'Vale para',
  sort: 'client',
  cell: ({ client, project }) => (project ?? client)?.name ?? 'Todos os clientes',
  detail: describeScope,
};

export default function RateList(): ReactNode {
  const list = useList(hourlyRates.list, { sort: 'starts_on:desc' });
  const [dialog, open] = useDialog();
  return (
    <>
      <ListPage
        list={list}
        emptyHint="Com um valor da hora, o trabalho fora dos contratos entra nas faturas."
        screens={{}}
        columns={useRateColumns(SCOPE, open)}
        actions={
          <AddPart
            endpoint={hourlyRates.create}
            variant="filled"
            label="Novo valor"
            dialog={(close) => <RateDialog initial={{}} onClose={close} />}
          />
        }
      >
        <ClientPicker {...list.filter('client_id')} />
        <ProjectPicker {...list.filter('project_id')} />
      </ListPage>
      {dialog}
    </>
  );
}

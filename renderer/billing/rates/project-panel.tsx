import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { hourlyRates, type HourlyRate } from '@shared/api/billing/prices';
import { projects } from '@shared/api/work/projects';
import type { ReactNode } from 'react';
import { useDialog } from '../parts';
import { useRateColumns } from './columns';
import { RateDialog } from './dialog';

const PERSON: Column<HourlyRate> = { header: 'Pessoa', cell: ({ user }) => user?.name ?? 'Todas' };

export default function ProjectRates({ id }: RecordSlotProps): ReactNode {
  const project = useQuery(projects.show, { params: { id } }).data;
  const [dialog, open] = useDialog();
  const columns = useRateColumns(PERSON, open);
  if (!project?.client_id) return null;
  const initial = { project_id: id, client_id: project.client_id };
  return (
    <>
      <SubList
        title="Valores da hora"
        endpoint={hourlyRates.list}
        input={{ query: { project_id: id, sort: 'starts_on:desc' } }}
        columns={columns}
        empty={project.contract_id ? 'As horas contam no contrato' : 'Vale o valor do cliente, ou o geral'}
        actions={
          <AddPart
            endpoint={hourlyRates.create}
            label="Novo valor"
            dialog={(close) => <RateDialog initial={initial} onClose={close} />}
          />
        }
      />
      {dialog}
    </>
  );
}

import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { projects } from '@shared/api/work/projects';
import type { ReactNode } from 'react';
import { PROJECT_COLUMNS } from './columns';
import { projectScreens } from './screens';

const { code, name, status } = PROJECT_COLUMNS;

export default function ClientProjects({ id }: RecordSlotProps): ReactNode {
  const query = { 'projects.client_id': id, all: 1, sort: 'created_at:desc' };
  return (
    <SubList
      title="Projetos"
      endpoint={projects.list}
      input={{ query }}
      columns={[code, name, status]}
      show={projectScreens.show}
      empty="Nenhum projeto"
      actions={
        <CreateButton screen={projectScreens.create} prefill={{ client_id: id }} variant="default">
          Novo Projeto
        </CreateButton>
      }
    />
  );
}

import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { projects } from '@shared/api/work/projects';
import { IconHistory, IconStatusChange } from '@tabler/icons-react';
import { Fragment, useState, type ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { ContractLink } from '../contracts/picker';
import { teamScreens } from '../../people/teams/screens';
import { userScreens } from '../../people/users/screens';
import { BudgetSummary } from './budget';
import { projectScreens } from './screens';
import { ChangeStatus, StatusHistory } from './status';

export default function ProjectShow(): ReactNode {
  const record = useRecord(projects, projectScreens, { removedMessage: 'Projeto Removido' });
  const mayChangeStatus = useCan(projects.changeStatus);
  const [modal, setModal] = useState<'status' | 'history' | null>(null);
  const project = record.data;
  if (!project) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={project.name}
      subtitle={<StatusBadge status={project.status} />}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconHistory size={15} />}
            onClick={() => setModal('history')}
          >
            Histórico
          </Button>
          {mayChangeStatus && (
            <Button
              variant="default"
              leftSection={<IconStatusChange size={15} />}
              onClick={() => setModal('status')}
            >
              Alterar Estado
            </Button>
          )}
        </>
      }
      facts={
        <>
          <Fact label="Código">{project.code}</Fact>
          <Fact label="Cliente">
            {project.client ? (
              <RecordLink screen={clientScreens.show} record={project.client} />
            ) : (
              'Projeto interno'
            )}
          </Fact>
          {project.client && project.contract_id !== undefined && (
            <Fact label="Contrato">
              {project.contract_id && <ContractLink id={project.contract_id} clientId={project.client_id} />}
            </Fact>
          )}
          <Fact label="Responsável">
            <RecordLink screen={userScreens.show} record={project.owner} />
          </Fact>
          <Fact label="Times">
            {project.teams.length === 0 && 'Nenhum time'}
            {project.teams.map((team, index) => (
              <Fragment key={team.id}>
                {index > 0 && ', '}
                <RecordLink screen={teamScreens.show} record={team} />
              </Fragment>
            ))}
          </Fact>
          <Fact label="Criado em">{formatMoment(project.created_at)}</Fact>
        </>
      }
    >
      <BudgetSummary project={project} />
      {modal === 'status' && <ChangeStatus project={project} onClose={() => setModal(null)} />}
      {modal === 'history' && <StatusHistory project={project} onClose={() => setModal(null)} />}
    </RecordPage>
  );
}

import { formatMoment } from '@renderer/stores/clock';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { teams, type Team } from '@shared/api/people/teams';
import type { ReactNode } from 'react';
import { userScreens } from '../users/screens';
import { teamScreens } from './screens';

const MEMBER_COLUMNS: Column<Team['users'][number]>[] = [
  { header: 'Nome', cell: (member) => member.name },
  { header: 'E-mail', cell: (member) => member.email },
];

export default function TeamShow(): ReactNode {
  const record = useRecord(teams, teamScreens, {
    removeQuestion: 'Deseja remover este time?',
    removedMessage: 'Time Removido',
  });
  const team = record.data;
  if (!team) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={team.name}
      facts={
        <>
          <Fact label="Descrição">{team.description}</Fact>
          <Fact label="Criado em">{formatMoment(team.created_at)}</Fact>
        </>
      }
    >
      <Section title="Membros" count={team.users.length}>
        {team.users.length > 0 ? (
          <DataTable label="Membros" columns={MEMBER_COLUMNS} rows={team.users} show={userScreens.show} />
        ) : (
          <SectionNote>Nenhum membro</SectionNote>
        )}
      </Section>
    </RecordPage>
  );
}

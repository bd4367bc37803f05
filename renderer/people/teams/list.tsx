import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { teams, type Team } from '@shared/api/people/teams';
import type { ReactNode } from 'react';
import { teamScreens } from './screens';

const COLUMNS: Column<Team>[] = [
  { header: 'Nome', sort: 'name', width: '30%', cell: (team) => team.name },
  { header: 'Descrição', sort: 'description', cell: (team) => team.description },
  { header: 'Membros', kind: 'number', width: 110, cell: (team) => team.users?.length },
];

export default function TeamList(): ReactNode {
  return (
    <ListPage list={useList(teams.list, { sort: 'name:asc' })} columns={COLUMNS} screens={teamScreens} />
  );
}

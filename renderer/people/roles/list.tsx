import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { roles, type Role } from '@shared/api/people/roles';
import { ADMIN_ROLE } from '@shared/permissions';
import type { ReactNode } from 'react';
import { areasReachedBy } from './areas';
import { roleScreens } from './screens';

const areaNames = ({ slug, permissions }: Role): string =>
  slug === ADMIN_ROLE
    ? 'Todas'
    : areasReachedBy(permissions)
        .map(({ name }) => name)
        .join(', ');

const COLUMNS: Column<Role>[] = [
  { header: 'Nome', sort: 'name', width: '30%', cell: (role) => role.name },
  { header: 'Áreas', cell: areaNames },
  { header: 'Usuários', kind: 'number', width: 110, cell: (role) => role.users_count },
];

export default function RoleList(): ReactNode {
  return (
    <ListPage list={useList(roles.list, { sort: 'name:asc' })} columns={COLUMNS} screens={roleScreens} />
  );
}

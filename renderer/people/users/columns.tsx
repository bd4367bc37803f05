import { ActiveBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { User } from '@shared/api/people/users';

export const USER_COLUMNS = {
  name: { header: 'Nome', sort: 'name', cell: (user) => user.name },
  email: { header: 'E-mail', sort: 'email', cell: (user) => user.email },
  role: { header: 'Perfil', sort: 'role', width: 150, cell: (user) => user.role?.name },
  client: { header: 'Cliente', sort: 'client', cell: (user) => user.client?.name },
  active: {
    header: 'Status',
    sort: 'active',
    width: 110,
    cell: (user) => <ActiveBadge active={user.active} />,
  },
} satisfies Record<string, Column<User>>;

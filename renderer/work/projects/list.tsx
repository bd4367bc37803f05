import { SegmentedControl } from '@mantine/core';
import { useOffers } from '@renderer/stores/access';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { projects } from '@shared/api/work/projects';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { UserPicker } from '../../people/users/picker';
import { PROJECT_COLUMNS, USE_COLUMN } from './columns';
import { ProjectStatusPicker } from './picker';
import { projectScreens } from './screens';

const VIEWS = [
  { value: 'period', label: 'Por criação' },
  { value: 'active', label: 'Ativos' },
];

export default function ProjectList(): ReactNode {
  const list = useList(projects.list, {
    sort: 'created_at:desc',
    table: 'projects',
    query: { perPage: 20, with_use: 1 },
    period: (bounds) => (bounds ? { start_date: bounds.start, end_date: bounds.end } : { all: 1 }),
  });
  const hasBudgets = useOffers('project-budgets');
  const isActive = Boolean(list.filter('active').value);
  const period = isActive ? null : list.period;
  const onlyRecent = period?.range && list.rows.length > 0 && (
    <Notice
      icon={IconCalendarTime}
      action={<NoticeAction onClick={() => period.set(null)}>Ver todos</NoticeAction>}
    >
      Aqui estão só os projetos criados no período.
    </Notice>
  );
  return (
    <ListPage
      list={{ ...list, period }}
      columns={[...Object.values(PROJECT_COLUMNS), ...(hasBudgets ? [USE_COLUMN] : [])]}
      screens={projectScreens}
      above={onlyRecent}
    >
      {hasBudgets && (
        <SegmentedControl
          size="xs"
          aria-label="Projetos mostrados"
          data={VIEWS}
          value={isActive ? 'active' : 'period'}
          onChange={(view) => list.setFilters({ active: view === 'active' ? 1 : null })}
        />
      )}
      <ClientPicker {...list.filter('client_id')} />
      <UserPicker label="Responsável" {...list.filter('owner_id')} />
      <ProjectStatusPicker {...list.filter('status_id')} />
    </ListPage>
  );
}

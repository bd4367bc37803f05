import { Button, Group } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { useRemembered } from '@renderer/stores/remembered';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { MoreFiltersButton } from '@renderer/ui/list/more-filters';
import { SearchBox } from '@renderer/ui/list/search-box';
import { useList, type List } from '@renderer/ui/list/use-list';
import { opportunities } from '@shared/api/sales/opportunities';
import { IconLayoutKanban } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AccountManagerPicker } from '../../catalog/account-managers/picker';
import { boardScreens } from './board/screens';
import { ClientPicker } from '../../catalog/clients/picker';
import { OPPORTUNITY_COLUMNS } from './columns';
import { opportunityScreens } from './screens';

const REFRESH_MS = 120_000;

const FILTERS = {
  code: (value) => `like|opportunities.code|${value}`,
  title: (value) => `like|opportunities.title|${value}`,
  client_id: (value) => `equal|opportunities.client_id|${value}`,
  current_status_id: (value) => `equal|opportunities.current_status_id|${value}`,
  manager_id: (value) => `equal|opportunities.manager_id|${value}`,
  created_from: (day) => `gte|opportunities.created_at|${day} 00:00:00`,
  created_to: (day) => `lte|opportunities.created_at|${day} 23:59:59`,
} satisfies Record<string, (value: string) => string>;
type Filter = keyof typeof FILTERS;
const FILTER_NAMES = Object.keys(FILTERS) as Filter[];

const toConditions = (filters: Record<string, unknown>): string[] =>
  FILTER_NAMES.flatMap((name) => {
    const value = String((filters[name] as string | number | null | undefined) ?? '').trim();
    return value ? FILTERS[name](value) : [];
  });

function MoreFilters({ list }: { list: List<typeof opportunities.list, Filter> }): ReactNode {
  const text = (name: Filter, label: string): ReactNode => {
    const { value, onChange } = list.filter<string>(name);
    return <SearchBox label={label} value={value ?? ''} onChange={onChange} />;
  };
  const day = (name: Filter, label: string): ReactNode => {
    const { value, onChange } = list.filter<string>(name);
    return (
      <DateField aria-label={label} placeholder={label} size="xs" w={140} value={value} onChange={onChange} />
    );
  };
  return (
    <Group role="group" aria-label="Mais filtros" gap={8} px="var(--gutter)" py={8}>
      {text('code', 'Código')}
      {text('title', 'Título')}
      <ClientPicker {...list.filter('client_id')} />
      <LookupPicker label="Status" endpoint={opportunities.statuses} {...list.filter('current_status_id')} />
      <AccountManagerPicker {...list.filter('manager_id')} />
      {day('created_from', 'Criada desde')}
      {day('created_to', 'Criada até')}
    </Group>
  );
}

export default function OpportunityList(): ReactNode {
  const list = useList<typeof opportunities.list, Filter>(opportunities.list, {
    sort: 'created_at:desc',
    refreshMs: REFRESH_MS,
    encode: (filters) => ({ filter: toConditions(filters) }),
  });
  const [isOpen, setOpen] = useRemembered('opportunities:more-filters', false);
  const inUse = FILTER_NAMES.filter((name) => list.filter(name).value).length;
  const seesBoard = usePasses(boardScreens.board);
  return (
    <ListPage
      list={list}
      columns={Object.values(OPPORTUNITY_COLUMNS)}
      screens={opportunityScreens}
      actions={
        seesBoard && (
          <Button
            component={Link}
            to={boardScreens.board.to()}
            variant="default"
            leftSection={<IconLayoutKanban size={15} />}
          >
            Boards
          </Button>
        )
      }
      above={isOpen && <MoreFilters list={list} />}
    >
      <MoreFiltersButton opened={isOpen} onChange={setOpen} inUse={inUse} />
    </ListPage>
  );
}

import { SegmentedControl } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { CreateButton } from '@renderer/ui/links';
import listClasses from '@renderer/ui/list/list.module.css';
import { SearchBox } from '@renderer/ui/list/search-box';
import { Page } from '@renderer/ui/page';
import { NO_RESULTS, Notice, NoticeAction, Pending } from '@renderer/ui/states';
import { opportunities } from '@shared/api/sales/opportunities';
import { counted, formatCount } from '@shared/domain/counts';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { opportunityScreens } from '../screens';
import { Columns } from './columns';
import { useBoard } from './use-board';

const WHOSE = [
  { value: 'mine', label: 'Minhas Oportunidades' },
  { value: 'all', label: 'Todos' },
];

export default function Board(): ReactNode {
  const [whose, setWhose] = useKeptForVisit('board.whose', 'mine');
  const [search, setSearch] = useKeptForVisit('board.search', '');
  const mine = whose === 'mine';
  const query = useBoard(mine, search);
  const { data } = query;
  const everyone = useQuery(opportunities.list, mine && !search ? { query: { perPage: 1 } } : null).data;
  const others = data && everyone?.total ? everyone.total - data.total : 0;
  return (
    <Page actions={<CreateButton screen={opportunityScreens.create} />}>
      <div className={listClasses.filters}>
        <SearchBox value={search} onChange={setSearch} />
        <SegmentedControl size="xs" aria-label="De quem" data={WHOSE} value={whose} onChange={setWhose} />
      </div>
      {data?.total === 0 && (
        <Notice
          icon={IconInfoCircle}
          action={mine && <NoticeAction onClick={() => setWhose('all')}>Ver de todos</NoticeAction>}
        >
          {NO_RESULTS}
        </Notice>
      )}
      {mine && !!data?.total && others > 0 && (
        <Notice
          icon={IconInfoCircle}
          action={<NoticeAction onClick={() => setWhose('all')}>Ver de todos</NoticeAction>}
        >
          Há mais {counted(others, 'oportunidade', 'oportunidades')} de outras pessoas.
        </Notice>
      )}
      {data && data.shown < data.total && (
        <Notice icon={IconInfoCircle}>
          O quadro mostra {formatCount(data.shown)} de {formatCount(data.total)} oportunidades, e os totais
          contam todas. Pesquise para achar as outras.
        </Notice>
      )}
      {data ? <Columns lanes={data.lanes} /> : <Pending query={query} />}
    </Page>
  );
}

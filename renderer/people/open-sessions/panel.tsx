import { Button } from '@mantine/core';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { useWrite } from '@renderer/ui/writing/use-write';
import { openSessions, type OpenSession } from '@shared/api/people/open-sessions';
import type { ReactNode } from 'react';

function EndOne({ session: { key } }: { session: OpenSession }): ReactNode {
  const end = useWrite(async ({ write }) =>
    notify('success', (await write(openSessions.end, { params: { key } })).message),
  );
  return (
    <Button variant="default" size="compact-xs" loading={end.running} onClick={() => end.run()}>
      Encerrar
    </Button>
  );
}

function EndOthers(): ReactNode {
  const { data } = useQuery(openSessions.list, { query: { perPage: 1 } });
  const end = useWrite(async ({ write }) =>
    notify('success', (await write(openSessions.endOthers, {})).message),
  );
  if (!data || data.total < 2) return null;
  return (
    <Button variant="default" loading={end.running} onClick={() => end.run()}>
      Encerrar as outras
    </Button>
  );
}

const COLUMNS: Column<OpenSession>[] = [
  { header: 'Aparelho', cell: ({ device }) => device ?? 'Não identificado' },
  { header: 'Endereço IP', kind: 'figures', cell: ({ address }) => address },
  {
    header: 'Entrou em',
    kind: 'figures',
    width: 150,
    cell: ({ created_at }) => created_at && formatMoment(created_at),
  },
  { header: 'Último uso', kind: 'figures', width: 150, cell: ({ used_at }) => formatMoment(used_at) },
  {
    header: 'Ações',
    kind: 'actions',
    width: 120,
    cell: (session) => (session.is_current ? <Badge>Esta sessão</Badge> : <EndOne session={session} />),
  },
];

export default function OpenSessions(): ReactNode {
  return (
    <SubList
      title="Sessões abertas"
      endpoint={openSessions.list}
      input={{}}
      columns={COLUMNS}
      actions={<EndOthers />}
    />
  );
}

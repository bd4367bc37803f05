import { useCan } from '@renderer/stores/access';
import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { absences, type Absence } from '@shared/api/work/absences';
import { formatDay } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { ABSENCE_KINDS, type AbsenceKind } from '@shared/domain/work-policy';
import { useState, type ReactNode } from 'react';
import { LOCKED } from '../activities/marks';
import { UserPicker } from '../../people/users/picker';
import { actionsColumn, AddButton } from '../policies/editing';
import { AbsenceForm } from './form';
import { AbsenceKindPicker } from './picker';

const COLUMNS: Column<Absence>[] = [
  { header: 'Usuário', sort: 'user', cell: ({ user }) => user.name },
  { header: 'Tipo', sort: 'kind', width: 140, cell: ({ kind }) => <Badge>{ABSENCE_KINDS[kind]}</Badge> },
  {
    header: 'Período',
    sort: 'starts_on',
    width: 210,
    kind: 'figures',
    cell: ({ starts_on, ends_on }) => [...new Set([starts_on, ends_on])].map(formatDay).join(' a '),
    detail: ({ locked }) => locked && LOCKED,
  },
  {
    header: 'Horas por dia',
    width: 120,
    cell: ({ seconds }) => (seconds ? formatExactly(seconds) : 'Dia inteiro'),
  },
  { header: 'Observações', cell: ({ notes }) => notes },
];

export default function AbsenceList(): ReactNode {
  const list = useList(absences.list, {
    sort: 'starts_on:desc',
    firstRange: null,
    period: (bounds) => ({ start_date: bounds?.start, end_date: bounds?.end }),
  });
  const mayEdit = useCan(absences.create);
  const seesEveryone = useCan('activities.all');
  const [editing, setEditing] = useState<Partial<Absence> | null>(null);
  const actions = actionsColumn<Absence>((absence) => ({
    name: `a ausência de ${absence.user.name} em ${formatDay(absence.starts_on)}`,
    edit: () => setEditing(absence),
    remove: absence.locked ? undefined : (write) => write(absences.remove, { params: { id: absence.id } }),
  }));
  return (
    <>
      <ListPage
        list={list}
        emptyHint="Férias, atestados e folgas lançados aqui deixam de contar como horas previstas."
        columns={mayEdit ? [...COLUMNS, actions] : COLUMNS}
        screens={{}}
        actions={mayEdit && <AddButton onClick={() => setEditing({})}>Nova ausência</AddButton>}
      >
        {seesEveryone && <UserPicker {...list.filter('user_id')} />}
        <AbsenceKindPicker {...list.filter<AbsenceKind>('kind')} />
      </ListPage>
      {editing && <AbsenceForm absence={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

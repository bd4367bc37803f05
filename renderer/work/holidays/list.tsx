import { call } from '@renderer/stores/call';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Stepper } from '@renderer/ui/list/stepper';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { LIMITS } from '@shared/api/core/limits';
import { holidays, type CalendarHoliday, type CompanyHoliday } from '@shared/api/work/holidays';
import { formatDay, weekdayName } from '@shared/domain/calendar';
import { useState, type ReactNode } from 'react';
import { actionsColumn, AddButton } from '../policies/editing';
import { HolidayForm } from './form';

const ORIGINS = {
  national: <Badge color="green">Nacional</Badge>,
  optional: <Badge color="gray">Ponto facultativo</Badge>,
  company: <Badge color="blue">Da empresa</Badge>,
};

const COLUMNS: Column<CalendarHoliday>[] = [
  { header: 'Data', width: 132, kind: 'figures', cell: ({ day }) => formatDay(day) },
  { header: 'Dia', width: 104, cell: ({ day }) => weekdayName(day) },
  { header: 'Feriado', kind: 'main', cell: ({ name }) => name },
  { header: 'Origem', width: 170, cell: ({ origin }) => ORIGINS[origin] },
  { header: 'Folga', width: 190, cell: ({ observed }) => (observed ? 'Sim' : 'Não, conforme a jornada') },
];

export default function HolidayList(): ReactNode {
  const [year, setYear] = useState(() => Number(today().slice(0, 4)));
  const [editing, setEditing] = useState<Partial<CompanyHoliday> | null>(null);
  const query = useQuery(holidays.ofYear, { query: { year, perPage: LIMITS.perPage } });
  // A yearly holiday is listed in the year on screen, but stored under its first.
  const open = useAction(async (id: number) => setEditing(await call(holidays.show, { params: { id } })));
  const actions = actionsColumn<CalendarHoliday>(({ holiday_id: id, name }) =>
    id === null
      ? null
      : { name, edit: () => open.run(id), remove: (write) => write(holidays.remove, { params: { id } }) },
  );
  const buttons = (
    <>
      <Stepper unit="Ano" onStep={(step) => setYear(year + step)}>
        {String(year)}
      </Stepper>
      <AddButton onClick={() => setEditing({})}>Novo feriado</AddButton>
    </>
  );
  return (
    <Page actions={buttons}>
      {query.data ? (
        <DataTable label={`Feriados de ${year}`} columns={[...COLUMNS, actions]} rows={query.data.data} />
      ) : (
        <Pending query={query} />
      )}
      {editing && <HolidayForm holiday={editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}

import { DataTable, type Column } from '@renderer/ui/list/data-table';
import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatDuration, formatExactly } from '@shared/domain/duration';
import { reducedNight } from '@shared/domain/shifts';
import type { ReactNode } from 'react';
import { detailOf } from './explain';

interface Figure {
  name: string;
  seconds: number;
  meaning: string;
}

function figuresOf(day: WorkedDay): Figure[] {
  const { worked, night_extra } = detailOf(day);
  const always = [
    { name: 'Previsto', seconds: day.expected, meaning: 'A jornada deste dia, menos as ausências.' },
    {
      name: 'Lançado',
      seconds: day.time_total,
      meaning: 'A soma das atividades, de meia-noite a meia-noite.',
    },
    {
      name: 'Trabalhado',
      seconds: worked,
      meaning:
        'O tempo dos turnos que começaram neste dia, mesmo depois da meia-noite. Só uma pausa de mais de 2 horas encerra um turno, e horas sobrepostas contam uma vez.',
    },
    {
      name: 'BH',
      seconds: day.time_over,
      meaning: 'As primeiras horas além do previsto. Vão para o banco, para folgar depois.',
    },
    {
      name: 'HE',
      seconds: day.time_extra,
      meaning:
        'As horas além do previsto que não vão para o banco, e as de dias de descanso. São pagas na folha.',
    },
  ];
  const whenAny = [
    {
      name: 'Noturnas',
      seconds: day.night,
      meaning: `Das 22h às 5h, ou até o fim de um turno que já corria às 22h. Na folha valem ${formatExactly(reducedNight(day.night))}, pois a hora noturna tem 52 min 30 s.`,
    },
    {
      name: 'HE noturnas',
      seconds: night_extra,
      meaning: 'As horas que são, ao mesmo tempo, HE e noturnas.',
    },
    {
      name: 'Faltantes',
      seconds: day.short,
      meaning: 'O que faltou para o previsto, quando passa da tolerância.',
    },
    { name: 'Compensadas', seconds: day.time_compensed, meaning: 'O que este dia tira do saldo do banco.' },
  ];
  return [...always, ...whenAny.filter(({ seconds }) => seconds > 0)];
}

const COLUMNS: Column<Figure>[] = [
  { header: 'Número', width: 130, cell: (figure) => figure.name },
  { header: 'Horas', width: 100, kind: 'figures', cell: (figure) => formatDuration(figure.seconds) },
  { header: 'O que é', kind: 'wrap', cell: (figure) => figure.meaning },
];

export function DayFigures({ day }: { day: WorkedDay }): ReactNode {
  return <DataTable label="Horas do dia" columns={COLUMNS} rows={figuresOf(day)} />;
}

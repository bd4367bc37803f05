import { Button, Group } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { SubList } from '@renderer/ui/record/sub-list';
import { monthClosings, type ClosingEvent, type MonthClosing } from '@shared/api/work/month-closings';
import { formatDay, type Day } from '@shared/domain/calendar';
import { formatDuration, formatExactly } from '@shared/domain/duration';
import { MONTH_FIGURES } from '@shared/domain/month-figures';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Figures, HoursBody } from '../bank/figures';
import { bankScreens } from '../bank/screens';
import { StateBadge } from './state';

const HISTORY: Column<ClosingEvent>[] = [
  { header: 'Quando', width: 156, kind: 'figures', cell: (event) => formatMoment(event.created_at) },
  { header: 'Situação', width: 120, cell: (event) => <StateBadge state={event.state} /> },
  { header: 'Por', width: '22%', cell: (event) => event.author?.name },
  { header: 'Motivo', kind: 'wrap', cell: (event) => event.reason },
];

const CHANGES: Column<NonNullable<MonthClosing['changed_figures']>[number]>[] = [
  { header: 'Número', cell: (change) => MONTH_FIGURES[change.figure] },
  { header: 'No envio', width: 116, kind: 'number', cell: (change) => formatDuration(change.submitted) },
  { header: 'Agora', width: 116, kind: 'number', cell: (change) => formatDuration(change.now) },
];

interface NotedDay {
  day: Day;
  seconds?: number;
}

const noted = (days: Day[]): NotedDay[] => days.map((day) => ({ day }));

const labelOf = ({ day, seconds }: NotedDay): string =>
  seconds === undefined ? formatDay(day) : `${formatDay(day)} (${formatExactly(seconds)})`;

function Days({ title, userId, days }: { title: string; userId: number; days: NotedDay[] }): ReactNode {
  const opensDay = usePasses(bankScreens.day);
  const chip = ({ day, seconds }: NotedDay): ReactNode =>
    opensDay ? (
      <Button
        key={day}
        component={Link}
        to={bankScreens.day.to({ userId, day })}
        variant="default"
        size="compact-sm"
      >
        {labelOf({ day, seconds })}
      </Button>
    ) : (
      <Badge key={day}>{labelOf({ day, seconds })}</Badge>
    );
  return (
    <Section title={title} count={days.length}>
      {days.length > 0 ? (
        <Group gap={6} p={12} className="figures">
          {days.map(chip)}
        </Group>
      ) : (
        <SectionNote>Nenhum</SectionNote>
      )}
    </Section>
  );
}

export function ClosingDetails({ closing }: { closing: MonthClosing }): ReactNode {
  const { user_id: userId, month, changed_figures = [], long_days = [], short_rests = [] } = closing;
  const toBank = usePasses(bankScreens.month) && (
    <Button component={Link} to={bankScreens.month.to({ userId, month })} variant="default">
      Ver dia a dia
    </Button>
  );
  return (
    <HoursBody>
      <Section
        title="Horas do mês"
        actions={
          <>
            <StateBadge state={closing.state} />
            {toBank}
          </>
        }
      >
        <Figures
          of={{
            Previsto: closing.expected,
            Total: closing.time_total,
            BH: closing.time_over,
            HE: closing.time_extra,
          }}
        />
      </Section>
      {changed_figures.length > 0 && (
        <Section title="Alterado depois do envio">
          <DataTable label="Alterado depois do envio" columns={CHANGES} rows={changed_figures} />
        </Section>
      )}
      <Days title="Dias sem horas" userId={userId} days={noted(closing.missing_days)} />
      <Days title="Dias com sobreposição" userId={userId} days={noted(closing.overlap_days)} />
      {long_days.length > 0 && <Days title="Dias com mais de 10 horas" userId={userId} days={long_days} />}
      {short_rests.length > 0 && (
        <Days
          title="Dias que começaram após menos de 11 horas de descanso"
          userId={userId}
          days={short_rests}
        />
      )}
      <SubList
        title="Histórico"
        endpoint={monthClosings.events}
        input={{ query: { user_id: userId, month } }}
        columns={HISTORY}
        empty="O mês ainda não foi enviado nem fechado"
      />
    </HoursBody>
  );
}

import { Button, Group } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { SubList } from '@renderer/ui/record/sub-list';
import { monthClosings, type ClosingEvent, type MonthClosing } from '@shared/api/work/month-closings';
import { formatDay, type Day } from '@shared/domain/calendar';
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

function Days({ title, userId, days }: { title: string; userId: number; days: Day[] }): ReactNode {
  const opensDay = usePasses(bankScreens.day);
  const chip = (day: Day): ReactNode =>
    opensDay ? (
      <Button
        key={day}
        component={Link}
        to={bankScreens.day.to({ userId, day })}
        variant="default"
        size="compact-sm"
      >
        {formatDay(day)}
      </Button>
    ) : (
      <Badge key={day}>{formatDay(day)}</Badge>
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
  const { user_id: userId, month } = closing;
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
      <Days title="Dias sem horas" userId={userId} days={closing.missing_days} />
      <Days title="Dias com sobreposição" userId={userId} days={closing.overlap_days} />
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

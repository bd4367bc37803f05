import { useCan } from '@renderer/stores/access';
import { companyZone, useToday } from '@renderer/stores/clock';
import { Dialog } from '@renderer/ui/dialog';
import { IconButton } from '@renderer/ui/links';
import { DataTable } from '@renderer/ui/list/data-table';
import { activities } from '@shared/api/work/activities';
import type { WorkedDay } from '@shared/api/work/hours-bank';
import type { Day } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { dayInterval } from '@shared/domain/time';
import { formatExactly } from '@shared/domain/duration';
import { cellOf } from '@shared/domain/week-grid';
import { DEFAULT_POLICY } from '@shared/domain/work-policy';
import { isFiled, type TimerWork } from '@shared/timer/state';
import { IconX } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ACTIVITY_COLUMNS } from '../activities/columns';
import { LOCKED, NOT_BILLABLE } from '../activities/marks';
import { activityScreens } from '../activities/screens';
import { ProjectLabel } from '../activities/timer/project-label';
import { Cell } from './cell';
import { DayHeading, Total } from './day-parts';
import { rowKey, type Entry } from './entries';
import { nameOf, type Place, type Writes } from './use-writes';
import classes from './week.module.css';

interface GridProps {
  days: Day[];
  /** Missing where the server does not say what each day expects. */
  rules: WorkedDay[] | undefined;
  rows: TimerWork[];
  /** The row just added, which takes the focus. */
  added: TimerWork | null;
  entries: Entry[];
  writes: Writes;
  onDropRow: (work: TimerWork) => void;
}

const OPENED_COLUMNS = [ACTIVITY_COLUMNS.start, ACTIVITY_COLUMNS.description, ACTIVITY_COLUMNS.total];

export function Grid({ days, rules, rows, added, entries, writes, onDropRow }: GridProps): ReactNode {
  const today = useToday();
  const mayLog = useCan(activities.create);
  const [opened, setOpened] = useState<{ place: Place; entries: Entry[] } | null>(null);
  const addedRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    const row = addedRow.current;
    const cell = row?.querySelector<HTMLElement>('[data-today] [data-cell]');
    (cell ?? row?.querySelector<HTMLElement>('[data-cell]'))?.focus();
  }, [added]);
  const columns = days.map((day, position) => {
    const bounds = dayInterval(day, companyZone());
    const seconds = sumOf(rows, (work) => cellOf(entries, rowKey(work), bounds).seconds);
    return { day, bounds, seconds, rules: rules?.[position] };
  });

  function renderRow(work: TimerWork): ReactNode {
    const cells = columns.map((column) => ({
      ...column,
      cell: cellOf(entries, rowKey(work), column.bounds),
    }));
    const isEmpty = cells.every(({ cell }) => cell.entries.length === 0);
    return (
      <tr key={rowKey(work)} ref={added && rowKey(added) === rowKey(work) ? addedRow : null}>
        <th scope="row">
          <ProjectLabel work={work} />
          <div title={work.description}>
            {work.description}{' '}
            <span>
              · {work.billable === false && `${NOT_BILLABLE} · `}
              {work.names.type}
            </span>
          </div>
        </th>
        {cells.map(({ day, cell, rules: ofDay }) => {
          const { commercial_start, commercial_end } = ofDay ?? DEFAULT_POLICY;
          const place = { work, day, stored: cell.seconds, hours: { commercial_start, commercial_end } };
          const barred = [
            (ofDay?.locked || cell.entries.some(({ activity }) => activity.locked)) && LOCKED,
            !isFiled(work) && 'Horas sem projeto não são lançadas pela semana',
            !mayLog && 'Você não tem permissão para lançar horas',
          ].find((reason) => typeof reason === 'string');
          return (
            <td
              key={day}
              data-today={day === today || undefined}
              data-off={ofDay?.expected === 0 || undefined}
            >
              <Cell
                place={place}
                cell={cell}
                barred={barred}
                writes={writes}
                onOpen={() => setOpened({ place, entries: cell.entries })}
              />
            </td>
          );
        })}
        <td>
          {isEmpty ? (
            <IconButton label="Tirar a linha" icon={IconX} onClick={() => onDropRow(work)} />
          ) : (
            formatExactly(sumOf(cells, ({ cell }) => cell.seconds))
          )}
        </td>
      </tr>
    );
  }

  return (
    <>
      <table className={classes.grid} aria-label="Horas da semana">
        <thead>
          <tr>
            <th scope="col">Projeto e atividade</th>
            {columns.map((column) => (
              <th key={column.day} scope="col" aria-current={column.day === today ? 'date' : undefined}>
                <DayHeading day={column.day} rules={column.rules} />
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>{rows.map(renderRow)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {columns.map(({ day, seconds, rules: ofDay }) => (
              <Total key={day} seconds={seconds} expected={ofDay?.expected} isPast={day < today} />
            ))}
            <Total
              seconds={sumOf(columns, ({ seconds }) => seconds)}
              expected={rules && sumOf(rules, ({ expected }) => expected)}
              isPast={days.every((day) => day < today)}
            />
          </tr>
        </tfoot>
      </table>
      {opened && (
        <Dialog title={nameOf(opened.place)} width={640} onClose={() => setOpened(null)}>
          <DataTable
            label="Atividades"
            columns={OPENED_COLUMNS}
            rows={opened.entries.map(({ activity }) => ({ ...activity, time_total: activity.total }))}
            show={activityScreens.show}
          />
        </Dialog>
      )}
    </>
  );
}

// The parts of an activity, each changed where it is shown.
import { useOffers } from '@renderer/stores/access';
import { companyZone, today } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { InPlace, InPlaceText } from '@renderer/ui/inputs/in-place';
import { useAction } from '@renderer/ui/use-action';
import { activity } from '@shared/api/work/activities';
import { CallError } from '@shared/client/call-error';
import { invalidField } from '@shared/client/results';
import { formatDuration, parseDuration } from '@shared/domain/duration';
import {
  DAY,
  endAtClock,
  parseTypedClock,
  parseTypedWallTime,
  toWallTime,
  type WallTime,
} from '@shared/domain/time';
import type { FinishedEntry, TimeEntry } from '@shared/timer/entries';
import { IconCurrencyDollar, IconCurrencyDollarOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NOT_BILLABLE } from '../marks';
import { ProjectLabel } from '../timer/project-label';
import { changeEntry } from './actions';
import classes from './editing.module.css';
import { MovePicker } from './move-picker';
import { RetypePicker } from './retype-picker';
import { retimeEntry, spanOf } from './times';

interface CellProps<Entry = TimeEntry> {
  entry: Entry;
  /** Otherwise it is only shown. */
  editable: boolean;
}

const LONGEST = 360 * DAY;

function refuse(message: string): never {
  throw new CallError(invalidField('', message).failure);
}

export function DescriptionCell({ entry, editable }: CellProps): ReactNode {
  const save = (typed: string): Promise<void> => changeEntry(entry, { work: { description: typed.trim() } });
  return <InPlaceText label="Alterar a descrição" text={entry.work.description} onSave={editable && save} />;
}

export function SubjectCell({ entry, editable }: CellProps): ReactNode {
  return (
    <InPlace
      label="Alterar o projeto"
      editor={
        editable && ((leave) => <MovePicker entries={[entry]} label="Projeto ou ticket" onLeave={leave} />)
      }
    >
      <ProjectLabel work={entry.work} />
    </InPlace>
  );
}

export function TypeCell({ entry, editable }: CellProps): ReactNode {
  const hasChoice = editable && entry.work.project_id !== null;
  return (
    <InPlace
      label="Alterar o tipo"
      editor={hasChoice && ((leave) => <RetypePicker entries={[entry]} label="Tipo" onLeave={leave} />)}
    >
      <Badge>{entry.work.names.type}</Badge>
    </InPlace>
  );
}

export function BillableCell({ entry, editable }: CellProps): ReactNode {
  const isBillable = entry.work.billable ?? true;
  const toggle = useAction(() => changeEntry(entry, { work: { billable: isBillable ? false : undefined } }));
  if (!useOffers(activity.entries.billable)) return null;
  const Symbol = isBillable ? IconCurrencyDollar : IconCurrencyDollarOff;
  return (
    <button
      type="button"
      className={classes.icon}
      aria-label="Faturável"
      aria-pressed={isBillable}
      title={isBillable ? 'Faturável' : NOT_BILLABLE}
      disabled={!editable}
      onClick={({ detail }) => detail < 2 && toggle.run()}
    >
      <Symbol size={15} />
    </button>
  );
}

/** A clock time falls on the day of `near`. */
function readTime(typed: string, near: WallTime): WallTime {
  const clock = parseTypedClock(typed);
  return clock
    ? `${near.slice(0, 10)} ${clock}`
    : (parseTypedWallTime(typed, today()) ?? refuse('Horário inválido. Use 9:30 ou 9h30'));
}

export function StartCell({ entry, editable, text }: CellProps & { text?: string }): ReactNode {
  const start = spanOf(entry).timestamp_start;
  const save = async (typed: string): Promise<void> =>
    retimeEntry(entry, { timestamp_start: readTime(typed, start) });
  return (
    <InPlaceText label="Alterar o início" text={text ?? start.slice(11, 16)} onSave={editable && save} />
  );
}

export function EndCell({ entry, editable }: CellProps<FinishedEntry>): ReactNode {
  const start = spanOf(entry).timestamp_start;
  async function save(typed: string): Promise<void> {
    const clock = parseTypedClock(typed);
    await retimeEntry(entry, { timestamp_end: clock ? endAtClock(start, clock) : readTime(typed, start) });
  }
  return (
    <InPlaceText
      label="Alterar o fim"
      text={toWallTime(entry.end, companyZone()).slice(11, 16)}
      onSave={editable && save}
    />
  );
}

export function DurationCell({ entry, editable }: CellProps<FinishedEntry>): ReactNode {
  async function save(typed: string): Promise<void> {
    const seconds = parseDuration(typed) ?? Infinity;
    if (seconds > LONGEST) refuse('Duração inválida. Use 1:30, 1,5 ou 1h30');
    await retimeEntry(entry, { timestamp_end: toWallTime(entry.start + seconds, companyZone()) });
  }
  return (
    <InPlaceText
      label="Alterar a duração"
      text={formatDuration(entry.end - entry.start)}
      onSave={editable && save}
    />
  );
}

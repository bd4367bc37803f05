import { companyZone } from '@renderer/stores/clock';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { activityForm, ENDS_BEFORE_START } from '@shared/api/work/activities';
import { DAY, toInstant, toWallTime, type WallTime } from '@shared/domain/time';
import type { ReactNode } from 'react';
import * as v from 'valibot';

export const runningActivityForm = v.omit(activityForm, ['timestamp_end']);

interface Span {
  timestamp_start?: WallTime | null;
  timestamp_end?: WallTime | null;
}

/** Keeps a mistyped duration from running off the calendar. */
const LONGEST = 366 * DAY;

function secondsOf({ timestamp_start: start, timestamp_end: end }: Span): number | null {
  return start && end ? toInstant(end, companyZone()) - toInstant(start, companyZone()) : null;
}

export function checkSpan(span: Span): { field: string; message: string } | false {
  return (secondsOf(span) ?? 1) <= 0 && { field: 'timestamp_end', message: ENDS_BEFORE_START };
}

/** Start, end and duration. Typing a duration moves the end. */
export function SpanFields({
  start,
  end,
}: {
  start: FieldProps<WallTime>;
  end: FieldProps<WallTime>;
}): ReactNode {
  const seconds = secondsOf({ timestamp_start: start.value, timestamp_end: end.value });
  function setDuration(duration: number | null): void {
    if (!start.value || (duration ?? 0) > LONGEST) return;
    end.onChange(
      duration === null ? null : toWallTime(toInstant(start.value, companyZone()) + duration, companyZone()),
    );
  }
  return (
    <>
      <DateTimeField label="Início" {...start} />
      <DateTimeField label="Fim" start={start.value} {...end} />
      <DurationField
        label="Duração"
        precision="seconds"
        disabled={!start.value}
        value={seconds !== null && seconds >= 0 ? seconds : null}
        onChange={setDuration}
      />
    </>
  );
}

import { companyZone, now } from '@renderer/stores/clock';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { dateTime } from '@shared/api/core/fields';
import { formatDuration } from '@shared/domain/duration';
import { MINUTE, toInstant, toWallTime, type Instant, type WallTime } from '@shared/domain/time';
import type { TimeEntry } from '@shared/timer/entries';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { splitEntry } from './actions';

function middleOf(start: Instant, end: Instant): Instant {
  const middle = Math.floor((start + end) / 2);
  const rounded = middle - (middle % MINUTE);
  return rounded > start ? rounded : middle;
}

export function SplitDialog({ entry, onClose }: { entry: TimeEntry; onClose: () => void }): ReactNode {
  const zone = companyZone();
  const [{ start, end }] = useState({ start: entry.start, end: entry.end ?? now() });
  const inside = (time: WallTime | null): Instant | null => {
    const instant = time ? toInstant(time, zone) : start;
    return instant > start && instant < end ? instant : null;
  };
  const form = useForm({
    schema: v.object({ at: dateTime('Informe o horário') }),
    initial: { at: toWallTime(middleOf(start, end), zone) },
    check: ({ at }) => [
      at !== null && !inside(at) && { field: 'at', message: 'Escolha um horário entre o início e o fim' },
    ],
    submit: ({ at }) => splitEntry(entry, toInstant(at, zone)),
    onSaved: onClose,
  });
  const at = inside(form.values.at);
  const part = (from: Instant, to: Instant): string =>
    `${toWallTime(from, zone).slice(11, 16)} – ${toWallTime(to, zone).slice(11, 16)} (${formatDuration(to - from, 'minutes')})`;
  const rest = at && (entry.end === null ? 'o timer, que continua' : part(at, end));
  return (
    <FormModal form={form} title="Dividir a atividade" submitLabel="Dividir" onClose={onClose}>
      <DateTimeField
        label="Dividir em"
        description={at ? `Ficam ${part(start, at)} e ${rest}.` : `A atividade é de ${part(start, end)}.`}
        {...form.field('at')}
      />
    </FormModal>
  );
}

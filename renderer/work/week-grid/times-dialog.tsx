import { Text } from '@mantine/core';
import { companyZone } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { activityForm } from '@shared/api/work/activities';
import { CallError } from '@shared/client/call-error';
import { atClockTime, dayOf, toInstant, toWallTime, type Interval } from '@shared/domain/time';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { overlapDoubt } from '../activities/overlaps';
import { checkSpan, SpanFields } from '../activities/span-fields';
import { rowKey, toEntry } from './entries';
import { saveCell } from './save-cell';
import { nameOf, secondsOf, type Write } from './use-writes';

const timesForm = v.pick(activityForm, ['timestamp_start', 'timestamp_end']);

interface TimesDialogProps {
  userId: number;
  write: Write;
  onSaved: () => void;
  onClose: () => void;
}

/** Asks when the work was done, for a duration that the grid cannot place by itself. */
export function TimesDialog({ userId, write, onSaved, onClose }: TimesDialogProps): ReactNode {
  const zone = companyZone();
  const { work, day, stored, hours } = write.place;
  const row = rowKey(work);
  const seconds = secondsOf(write.text) ?? 0;
  const opening = atClockTime(day, hours.commercial_start, zone);
  const form = useForm({
    schema: timesForm,
    initial: {
      timestamp_start: toWallTime(opening, zone),
      timestamp_end: toWallTime(opening + seconds, zone),
    },
    check: (values) => [
      checkSpan(values),
      values.timestamp_start?.startsWith(day) === false && {
        field: 'timestamp_start',
        message: 'O início deve ser no dia da célula',
      },
    ],
    doubts: [
      overlapDoubt((other) => {
        const entry = toEntry(other);
        return entry.row === row && dayOf(entry.start, zone) === day;
      }),
    ],
    submit: async ({ timestamp_start, timestamp_end }, writer) => {
      const times: Interval = {
        start: toInstant(timestamp_start, zone),
        end: toInstant(timestamp_end, zone),
      };
      const objection = await saveCell(writer, userId, work, {
        row,
        day,
        seen: stored,
        seconds,
        hours,
        times,
      });
      if (objection)
        throw new CallError({ status: 409, code: 'CONFLICT', message: objection.reason, fields: [] });
    },
    onSaved,
  });
  return (
    <FormModal form={form} title={nameOf(write.place)} submitLabel="Salvar" width={640} onClose={onClose}>
      <Text>
        Em que horário foi este trabalho? Dele dependem o adicional noturno e as horas fora do horário
        comercial.
      </Text>
      <FieldRow widths={[2, 2, 1]}>
        <SpanFields start={form.field('timestamp_start')} end={form.field('timestamp_end')} />
      </FieldRow>
    </FormModal>
  );
}

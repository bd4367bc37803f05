import { Text } from '@mantine/core';
import { ask } from '@renderer/stores/ask';
import { companyZone } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { activityForm } from '@shared/api/work/activities';
import { optionalId } from '@shared/api/core/fields';
import { toInstant, toWallTime, type Instant } from '@shared/domain/time';
import { subjectOf, type UnsentEntry } from '@shared/timer/state';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { SPAN_DOUBTS } from '../doubts';
import { briefly, overlapDoubt } from '../overlaps';
import { checkSpan, SpanFields } from '../span-fields';
import { namesOf } from './days';
import { useWorkOptions } from './use-work-options';

/** Corrects an entry that the server refused, and sends it again. */
export function MendEntry({ entry, onClose }: { entry: UnsentEntry; onClose: () => void }): ReactNode {
  const zone = companyZone();
  const finishedForm = v.object({
    ...activityForm.entries,
    ...(entry.work.ticket_id && { project_id: optionalId() }),
  });
  const form = useForm({
    schema: entry.end === null ? v.omit(finishedForm, ['timestamp_end']) : finishedForm,
    initial: {
      ...entry.work,
      timestamp_start: toWallTime(entry.start, zone),
      timestamp_end: entry.end === null ? null : toWallTime(entry.end, zone),
    },
    doubts: [...SPAN_DOUBTS, briefly(overlapDoubt())],
    check: (values) => [checkSpan(values)],
    submit: async (valid, { changed }): Promise<void> => {
      const { project_id, type_id, description } = valid;
      const times = { ...form.values, ...valid };
      const mended = (name: 'timestamp_start' | 'timestamp_end'): Instant | undefined =>
        changed.includes(name) ? toInstant(times[name] ?? '', zone) : undefined;
      const type = types.rows.find(({ id }) => id === type_id);
      const work = {
        ...entry.work,
        project_id: project_id ?? null,
        ticket_id: project_id ? undefined : entry.work.ticket_id,
        type_id,
        description,
        names: type ? namesOf(project, type) : entry.work.names,
      };
      await ask('timer:resend', {
        uuid: entry.uuid,
        work,
        start: mended('timestamp_start'),
        end: mended('timestamp_end'),
      });
    },
    onSaved: onClose,
  });
  const { projects, project, types } = useWorkOptions(form.values.project_id);
  return (
    <FormModal form={form} title="Corrigir e reenviar" submitLabel="Reenviar" width={640} onClose={onClose}>
      <Text c="var(--warning)">{entry.refusal}</Text>
      <TextField label="Descrição" {...form.field('description')} />
      <FieldRow widths={[3, 2]}>
        <Picker
          label="Projeto"
          placeholder={subjectOf(entry.work) ?? undefined}
          {...projects}
          {...form.field('project_id')}
          onChange={(id: number | null) => form.set({ project_id: id, type_id: null })}
        />
        <Picker label="Tipo" {...types} disabled={!project} {...form.field('type_id')} />
      </FieldRow>
      <FieldRow widths={[2, 2, 1]}>
        {entry.end === null ? (
          <DateTimeField label="Início" {...form.field('timestamp_start')} />
        ) : (
          <SpanFields start={form.field('timestamp_start')} end={form.field('timestamp_end')} />
        )}
      </FieldRow>
    </FormModal>
  );
}

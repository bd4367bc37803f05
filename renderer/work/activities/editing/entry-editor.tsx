import { Button, Group } from '@mantine/core';
import { useTimer } from '@renderer/stores/timer';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { lookupOption } from '@renderer/ui/inputs/use-options';
import { useAction } from '@renderer/ui/use-action';
import type { Reference } from '@shared/api/core/replies';
import { activityForm } from '@shared/api/work/activities';
import type { TimeEntry } from '@shared/timer/entries';
import { isFiled } from '@shared/timer/state';
import { IconScissors, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { checkSpan, SpanFields } from '../span-fields';
import { DescriptionField } from '../timer/description-field';
import { addEntry, changeEntry, removeEntries } from './actions';
import { useRights, type Rights } from './rights';
import { SplitDialog } from './split-dialog';
import { filedUnder, fittingType, subjectKey, useSubjects } from './subjects';
import { doubtsAbout, spanOf, typedTimes } from './times';

const runningForm = v.pick(activityForm, ['description', 'timestamp_start']);
const finishedForm = v.pick(activityForm, ['description', 'timestamp_start', 'timestamp_end']);

interface EntryEditorProps {
  entry: TimeEntry;
  /** The entry is only proposed, and saving creates it. */
  isNew?: boolean;
  onClose: () => void;
}

const OF_NEW: Rights = { describe: true, change: true, remove: false };

/** Every field of one activity in a dialog, with "Dividir" and "Remover". Mount it only while it is open. */
export function EntryEditor(props: EntryEditorProps): ReactNode {
  const { isNew, onClose } = props;
  // Changes are measured against what the person saw, even if the entry is read again meanwhile.
  const [entry] = useState(props.entry);
  const { work } = entry;
  const granted = useRights(entry);
  const rights = isNew ? OF_NEW : granted;
  const recent = useTimer((state) => state.recent);
  const subjects = useSubjects(work);
  const [isSplitting, setSplitting] = useState(false);
  const remove = useAction(async () => (await removeEntries([entry])) && onClose());
  const initial = {
    description: work.description,
    subject: isFiled(work) ? subjectKey(work) : null,
    type_id: work.type_id,
    billable: work.billable ?? true,
    ...spanOf(entry),
  };
  const form = useForm({
    schema: entry.end === null ? runningForm : finishedForm,
    initial,
    // With an id, only the fields that changed raise a doubt.
    record: isNew ? undefined : { id: entry.id ?? -1 },
    doubts: doubtsAbout(entry),
    check: (values): ReturnType<typeof checkSpan>[] => [
      checkSpan(values),
      Boolean(subject && !type) && { field: 'type_id', message: 'Tipo é requerido' },
    ],
    submit: (valid): Promise<void> =>
      (isNew ? addEntry : changeEntry)(entry, {
        ...typedTimes(entry, valid),
        work: {
          ...(subject && type && filedUnder(subject, type)),
          description: valid.description,
          billable: form.values.billable ? undefined : false,
        },
      }),
    onSaved: onClose,
  });
  const subject = subjects.options.find(({ value }) => value === form.values.subject);
  const offered: Reference[] = subject?.types ?? [];
  // The project may have changed status since, and its old type must still be shown.
  const keepsOldType = subject?.value === initial.subject && !offered.some(({ id }) => id === work.type_id);
  const types = keepsOldType ? [{ id: work.type_id, name: work.names.type }, ...offered] : offered;
  const type = types.find(({ id }) => id === form.values.type_id);

  function chooseSubject(key: string | null): void {
    const next = subjects.options.find(({ value }) => value === key);
    const typed = subject && type ? { ...work, ...filedUnder(subject, type) } : work;
    form.set({ subject: key, type_id: (next && fittingType(typed, next)?.id) ?? null });
  }

  if (isSplitting) return <SplitDialog entry={entry} onClose={onClose} />;
  return (
    <FormModal
      form={form}
      title={isNew ? 'Nova atividade' : 'Editar atividade'}
      submitLabel="Salvar"
      submitDisabled={!rights.describe}
      width={640}
      onClose={onClose}
    >
      {isNew ? (
        <DescriptionField
          label="Descrição"
          {...form.field('description')}
          pastWork={recent.filter(isFiled)}
          onResume={(past) =>
            form.set({ subject: subjectKey(past), type_id: past.type_id, billable: past.billable ?? true })
          }
        />
      ) : (
        <TextField label="Descrição" {...form.field('description')} />
      )}
      <FieldRow widths={[3, 2]}>
        <Picker
          label="Projeto ou ticket"
          {...subjects}
          disabled={!rights.change}
          {...form.field('subject')}
          onChange={chooseSubject}
        />
        <Picker
          label="Tipo"
          options={types.map(lookupOption)}
          disabled={!subject?.project_id}
          {...form.field('type_id')}
          value={type?.id}
        />
      </FieldRow>
      <FieldRow widths={[2, 2, 1]}>
        {entry.end === null ? (
          <DateTimeField label="Início" {...form.field('timestamp_start')} />
        ) : (
          <SpanFields start={form.field('timestamp_start')} end={form.field('timestamp_end')} />
        )}
      </FieldRow>
      <Group gap="xs">
        <CheckField label="Faturável" {...form.field('billable')} />
        {rights.change && !isNew && (
          <Button
            variant="default"
            ml="auto"
            leftSection={<IconScissors size={15} />}
            disabled={form.dirty}
            onClick={() => setSplitting(true)}
          >
            Dividir
          </Button>
        )}
        {rights.remove && (
          <Button variant="default" leftSection={<IconTrash size={15} />} onClick={() => remove.run()}>
            Remover
          </Button>
        )}
      </Group>
    </FormModal>
  );
}

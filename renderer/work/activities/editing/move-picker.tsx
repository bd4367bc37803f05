import { Text } from '@mantine/core';
import { useTimer } from '@renderer/stores/timer';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { lookupOption } from '@renderer/ui/inputs/use-options';
import { useAction } from '@renderer/ui/use-action';
import type { Reference } from '@shared/api/core/replies';
import { activityForm } from '@shared/api/work/activities';
import type { TimeEntry } from '@shared/timer/entries';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { NO_TYPES } from '../types/picker';
import { changeEntries } from './actions';
import { filedUnder, fittingType, subjectKey, useSubjects, type Subject } from './subjects';

const needsType = ({ work }: TimeEntry, subject: Subject): boolean =>
  subjectKey(work) !== subject.value && !fittingType(work, subject);

/** `fallback` is the type of those whose own does not fit. */
const move = (entries: TimeEntry[], subject: Subject, fallback?: Reference): Promise<void> =>
  changeEntries(
    entries,
    ({ work }) => {
      const type = fittingType(work, subject) ?? fallback;
      return type && subjectKey(work) !== subject.value ? { work: filedUnder(subject, type) } : {};
    },
    'movida',
  );

function TypeQuestion({
  entries,
  subject,
  onClose,
}: {
  entries: TimeEntry[];
  subject: Subject;
  onClose: () => void;
}): ReactNode {
  const { types } = subject;
  const last = useTimer((state) => state.recent).find(({ project_id }) => project_id === subject.project_id);
  const form = useForm({
    schema: v.pick(activityForm, ['type_id']),
    initial: { type_id: (types.find(({ id }) => id === last?.type_id) ?? types[0])?.id },
    submit: ({ type_id }) =>
      move(
        entries,
        subject,
        types.find(({ id }) => id === type_id),
      ),
    onSaved: onClose,
  });
  const count = entries.filter((entry) => needsType(entry, subject)).length;
  return (
    <FormModal form={form} title={`Mover para ${subject.label}`} submitLabel="Mover" onClose={onClose}>
      <Text>
        {count === 1 ? 'A atividade precisa' : `${count} atividades precisam`} de um tipo deste projeto.
        {count < entries.length && ' As demais mantêm o que têm.'}
      </Text>
      <Picker
        label="Tipo"
        options={types.map(lookupOption)}
        emptyMessage={types.length === 0 ? NO_TYPES : undefined}
        {...form.field('type_id')}
      />
    </FormModal>
  );
}

interface MovePickerProps {
  entries: TimeEntry[];
  label: string;
  /** For a picker that stands in for a cell: it opens at once, and this is called when it is no longer needed. */
  onLeave?: () => void;
}

/** Moves the entries to the project or ticket that is chosen. It asks for a type only where theirs does not fit. */
export function MovePicker({ entries, label, onLeave }: MovePickerProps): ReactNode {
  const subjects = useSubjects();
  const [asking, setAsking] = useState<Subject | null>(null);
  const moving = useAction(move);
  function choose(key: string | null): void {
    const subject = subjects.options.find(({ value }) => value === key);
    if (!subject) return;
    if (entries.some((entry) => needsType(entry, subject))) return setAsking(subject);
    moving.run(entries, subject);
    onLeave?.();
  }
  function close(): void {
    setAsking(null);
    onLeave?.();
  }
  return (
    <>
      <Picker
        inline="bar"
        label={label}
        {...subjects}
        value={null}
        onChange={choose}
        onLeave={onLeave && (() => asking || onLeave())}
      />
      {asking && <TypeQuestion entries={entries} subject={asking} onClose={close} />}
    </>
  );
}

import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { activityForm } from '@shared/api/work/activities';
import type { TimerWork } from '@shared/timer/state';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { namesOf } from '../activities/timer/days';
import { useTypesOfStatus } from '../activities/types/picker';
import { useProjectOptions } from '../projects/picker';

const rowForm = v.pick(activityForm, ['project_id', 'type_id', 'description']);
const BLANK: Partial<v.InferOutput<typeof rowForm>> = {
  project_id: undefined,
  type_id: undefined,
  description: '',
};

export function AddRow({
  onAdd,
  onClose,
}: {
  onAdd: (work: TimerWork) => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: rowForm,
    initial: BLANK,
    submit: (row): Promise<TimerWork> => {
      const type = types.rows.find(({ id }) => id === row.type_id);
      return Promise.resolve({ ...row, names: namesOf(project, type) });
    },
    onSaved: (work) => {
      onAdd(work);
      onClose();
    },
  });
  const projects = useProjectOptions();
  const project = projects.rows.find(({ id }) => id === form.values.project_id);
  const types = useTypesOfStatus(project?.status_id);
  const chooseProject = (id: number | null): void => form.set({ project_id: id, type_id: null });
  return (
    <FormModal form={form} title="Nova linha" submitLabel="Adicionar" onClose={onClose}>
      <TextField label="Descrição" {...form.field('description')} />
      <Picker label="Projeto" {...projects} {...form.field('project_id')} onChange={chooseProject} />
      <Picker label="Tipo" {...types} disabled={!project} {...form.field('type_id')} />
    </FormModal>
  );
}

import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { activityTypeForm, activityTypes } from '@shared/api/work/activity-types';
import type { ReactNode } from 'react';
import { ProjectStatusPicker } from '../../projects/picker';
import { activityTypeScreens } from './screens';

export default function ActivityTypeForm(): ReactNode {
  const form = useRecordForm({
    api: activityTypes,
    screens: activityTypeScreens,
    schema: activityTypeForm,
    values: (type) => ({ name: type?.name, status_id: type?.status_id, active: type?.active ?? 1 }),
    doubts: [
      alreadyListed(
        activityTypes.list,
        ['name', 'status_id'],
        'Já existe um tipo de atividade com este nome',
      ),
    ],
    messages: { created: 'Tipo de Atividade Criado', updated: 'Tipo de Atividade Alterado' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <FieldRow>
        <ProjectStatusPicker
          description="O tipo é oferecido nos projetos que estão neste estado."
          {...form.field('status_id')}
        />
        <ActivePicker {...form.field('active')} />
      </FieldRow>
    </FormPage>
  );
}

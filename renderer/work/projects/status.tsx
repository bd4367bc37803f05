import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { Dialog } from '@renderer/ui/dialog';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { LongTextField } from '@renderer/ui/inputs/text';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { projects, projectStatusForm, type Project, type ProjectStatusLog } from '@shared/api/work/projects';
import type { ReactNode } from 'react';
import { ProjectStatusPicker } from './picker';

interface StatusModalProps {
  project: Project;
  onClose: () => void;
}

export function ChangeStatus({ project, onClose }: StatusModalProps): ReactNode {
  const form = useForm({
    schema: projectStatusForm,
    initial: { status_id: project.status_id, comment: '' },
    record: project,
    submit: (body, { save, record }) =>
      save({ show: projects.show, update: projects.changeStatus }, body, { record }),
    onSaved: () => {
      notify('success', 'Projeto Atualizado');
      onClose();
    },
  });
  return (
    <FormModal
      form={form}
      title="Alterar Estado"
      submitLabel="Atualizar"
      submitDisabled={!form.values.comment?.trim()}
      onClose={onClose}
    >
      <ProjectStatusPicker label="Status" {...form.field('status_id')} />
      <LongTextField label="Motivo" {...form.field('comment')} />
    </FormModal>
  );
}

const HISTORY_TITLE = 'Histórico de Alteração de Status';

const HISTORY_COLUMNS: Column<ProjectStatusLog>[] = [
  { header: 'Motivo', kind: 'wrap', cell: (log) => log.comment },
  { header: 'Usuário', width: 150, cell: (log) => log.user?.name },
  { header: 'Status', width: 150, cell: (log) => <StatusBadge status={log.status} /> },
  {
    header: 'Data',
    width: 164,
    kind: 'figures',
    cell: (log) => formatMoment(log.start_timestamp, 'seconds'),
  },
];

export function StatusHistory({ project: { id }, onClose }: StatusModalProps): ReactNode {
  return (
    <Dialog title={HISTORY_TITLE} width={780} onClose={onClose}>
      <SubList
        bare
        title={HISTORY_TITLE}
        endpoint={projects.statusLogs}
        input={{ params: { id } }}
        columns={HISTORY_COLUMNS}
      />
    </Dialog>
  );
}

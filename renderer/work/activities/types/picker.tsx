import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { activityTypes, type ActivityTypeOption } from '@shared/api/work/activity-types';
import { projects } from '@shared/api/work/projects';
import { useCallback, type ReactNode } from 'react';

export const NO_TYPES = 'Nenhum tipo de atividade para o estado deste projeto';

/** The active types of a project status; none until there is one. */
export function useTypesOfStatus(
  statusId: number | undefined,
): OptionSource & { rows: ActivityTypeOption[] } {
  const source = useOptions(
    activityTypes.list,
    statusId ? { status_id: statusId, active: 1 } : null,
    lookupOption,
  );
  const none = source.rows.length === 0 ? NO_TYPES : undefined;
  return { ...source, emptyMessage: source.emptyMessage ?? none };
}

/** Every type. Several share a name, so each shows its project status. */
export function ActivityTypePicker(props: PickerProps): ReactNode {
  const statuses = useOptions(projects.statuses, {}, lookupOption).rows;
  const toOption = useCallback(
    ({ id, name, status_id, active }: ActivityTypeOption): Option => ({
      value: id,
      label: name,
      detail: statuses.find((status) => status.id === status_id)?.name,
      inactive: !active,
    }),
    [statuses],
  );
  return <Picker label="Tipo" {...useOptions(activityTypes.list, {}, toOption)} {...props} />;
}

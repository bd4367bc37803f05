import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { projects, type ProjectOption } from '@shared/api/work/projects';
import { useMemo, type ReactNode } from 'react';

const MOST_PROJECTS = 5000;
const COLORS = ['blue', 'teal', 'orange', 'grape', 'cyan', 'pink', 'lime', 'violet', 'yellow', 'red'];

/** Always the same for a project, so that the eye finds it in a list. */
export const projectColor = (id: number | null): string | null =>
  id ? (COLORS[id % COLORS.length] ?? null) : null;

const toOption = ({ id, code, name, client, status }: ProjectOption): Option => ({
  value: id,
  label: name,
  detail: [code, client?.name, status.name].filter(Boolean).join(' · '),
  color: projectColor(id),
});

/** Projects in a working status come first. */
export const projectOptions = (rows: ProjectOption[]): Option[] =>
  rows.toSorted((a, b) => (b.status.working ?? 0) - (a.status.working ?? 0)).map(toOption);

export function useProjectOptions(clientId?: number | null): OptionSource & { rows: ProjectOption[] } {
  const { rows, emptyMessage } = useOptions(
    projects.list,
    { all: 1, perPage: MOST_PROJECTS, sort: 'name:asc' },
    toOption,
  );
  const options = useMemo(
    () => projectOptions(rows.filter((project) => !clientId || project.client_id === clientId)),
    [rows, clientId],
  );
  return { rows, options, emptyMessage };
}

export function ProjectPicker({ clientId, ...props }: PickerProps & { clientId?: number | null }): ReactNode {
  return <Picker label="Projeto" {...useProjectOptions(clientId)} {...props} />;
}

export function ProjectStatusPicker(props: PickerProps): ReactNode {
  return <LookupPicker label="Estado" endpoint={projects.statuses} {...props} />;
}

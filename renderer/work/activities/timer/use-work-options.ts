import { useCatalog } from '@renderer/stores/catalog';
import type { OptionSource } from '@renderer/ui/inputs/picker';
import { lookupOption } from '@renderer/ui/inputs/use-options';
import type { ActivityTypeOption } from '@shared/api/work/activity-types';
import type { ProjectOption } from '@shared/api/work/projects';
import { useMemo } from 'react';
import { NO_TYPES } from '../types/picker';
import { projectOptions } from '../../projects/picker';

interface WorkOptions {
  projects: OptionSource;
  project: ProjectOption | undefined;
  types: OptionSource & { rows: ActivityTypeOption[] };
}

/** The options of the timer's two pickers, with or without a server. */
export function useWorkOptions(projectId: number | null | undefined): WorkOptions {
  const { projects, types, emptyMessage } = useCatalog();
  return useMemo(() => {
    const project = projects.find(({ id }) => id === projectId);
    const rows = project ? types.filter(({ status_id }) => status_id === project.status_id) : [];
    return {
      projects: { options: projectOptions(projects), emptyMessage },
      project,
      types: {
        rows,
        options: rows.map(lookupOption),
        emptyMessage: rows.length === 0 ? NO_TYPES : undefined,
      },
    };
  }, [projects, types, emptyMessage, projectId]);
}

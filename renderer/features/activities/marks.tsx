import { Tooltip } from '@mantine/core';
import type { Activity } from '@shared/api/activities';
import { IconLayersIntersect, IconLock, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export const LOCKED = 'Mês fechado';
export const OVERLAPS = 'Sobrepõe outra atividade';

function Mark({ icon: Symbol, label, color }: { icon: Icon; label: string; color: string }): ReactNode {
  return (
    <Tooltip label={label}>
      <Symbol
        role="img"
        aria-label={label}
        size={14}
        color={color}
        style={{ marginRight: 6, verticalAlign: -2 }}
      />
    </Tooltip>
  );
}

export function ActivityMarks({ activity }: { activity: Activity }): ReactNode {
  return (
    <>
      {Boolean(activity.locked) && <Mark icon={IconLock} label={LOCKED} color="var(--muted)" />}
      {activity.overlaps && <Mark icon={IconLayersIntersect} label={OVERLAPS} color="var(--warning)" />}
    </>
  );
}

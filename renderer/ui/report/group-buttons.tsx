import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './report.module.css';

export interface Grouping<Group extends string> {
  groups: Record<Group, string>;
  group: Group;
  onGroup: (group: Group) => void;
}

/** A report's toolbar, to choose what its rows are. */
export function GroupButtons<Group extends string>({ groups, group, onGroup }: Grouping<Group>): ReactNode {
  return (
    <div className={classes.groups} role="group" aria-label="Agrupar por">
      Agrupar por
      <Button.Group>
        {(Object.keys(groups) as Group[]).map((each) => (
          <Button
            key={each}
            variant={each === group ? 'filled' : 'default'}
            aria-pressed={each === group}
            onClick={() => onGroup(each)}
          >
            {groups[each]}
          </Button>
        ))}
      </Button.Group>
    </div>
  );
}

import { subjectOf } from '@shared/timer/state';
import { IconFolder, IconHistory, IconPlus, IconTag, IconTicket } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './quick-entry.module.css';
import type { Suggestion } from './suggestions';

const ICONS = { past: IconHistory, project: IconFolder, type: IconTag, new: IconPlus, ticket: IconTicket };

const reveal = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

function wordsOf({ kind, work }: Suggestion): (string | null)[] {
  const { description, names } = work;
  if (kind === 'type') return [names.type];
  if (kind === 'project') return [names.project, names.client, names.type];
  return [description, subjectOf(work), names.client];
}

interface RowsProps {
  rows: Suggestion[];
  active: number;
  onPoint: (index: number) => void;
  onChoose: (row: Suggestion) => void;
}

export function Rows({ rows, active, onPoint, onChoose }: RowsProps): ReactNode {
  return (
    <div
      id="rows"
      role="listbox"
      aria-label="Sugestões"
      className={classes.rows}
      hidden={rows.length === 0}
      tabIndex={0}
    >
      {rows.map((row, index) => {
        const [title, ...details] = wordsOf(row);
        const Symbol = ICONS[row.kind];
        return (
          <div
            key={JSON.stringify(row)}
            id={`row-${index}`}
            ref={index === active ? reveal : undefined}
            role="option"
            aria-selected={index === active}
            onMouseMove={() => onPoint(index)}
            onMouseDown={(event) => {
              event.preventDefault();
              if (event.button === 0) onChoose(row);
            }}
          >
            <Symbol size={15} />
            <span>{title}</span>
            <small>{details.filter(Boolean).join(' · ')}</small>
          </div>
        );
      })}
    </div>
  );
}

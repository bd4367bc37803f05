import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon } from '@mantine/core';
import { Badge, Dot } from '@renderer/ui/badges';
import { confirmRemoval } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { lookups, type LookupList, type LookupRow } from '@shared/api/platform/lookups';
import { IconGripVertical, IconPencil, IconTrash } from '@tabler/icons-react';
import type { KeyboardEvent, ReactNode } from 'react';
import classes from './lookups.module.css';

interface RowProps {
  list: LookupList;
  row: LookupRow;
  onStep: (step: number) => void;
  onEdit: () => void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function Row({ list, row, onStep, onEdit }: RowProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id: row.id,
    attributes: { roleDescription: 'alça' },
  });
  const remove = useWrite(async ({ write }) => {
    if (!(await confirmRemoval(`Deseja remover “${row.name}”?`))) return;
    await write(lookups.remove, { params: { list: list.key, id: row.id } });
    notify('success', 'Item Removido');
  });

  function stepByKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onStep(step);
  }

  return (
    <li
      ref={setNodeRef}
      data-dragging={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform && { ...transform, x: 0 }), transition }}
    >
      <ActionIcon
        {...attributes}
        {...listeners}
        className={classes.handle}
        aria-label={`Mover ${row.name}`}
        onKeyDown={stepByKey}
      >
        <IconGripVertical size={16} />
      </ActionIcon>
      {list.colored && <Dot color={row.color} />}
      <span className={classes.name}>{row.name}</span>
      {list.columns
        .filter(({ name }) => row.extras[name])
        .map(({ name, kind, label }) => (
          <Badge key={name}>{kind === 'flag' ? label : `${label}: ${row.extras[name]}`}</Badge>
        ))}
      {row.protected && <Badge>Do sistema</Badge>}
      <IconButton label={`Editar ${row.name}`} icon={IconPencil} onClick={onEdit} />
      <IconButton
        label={`Remover ${row.name}`}
        icon={IconTrash}
        disabled={row.protected}
        onClick={remove.run}
      />
    </li>
  );
}

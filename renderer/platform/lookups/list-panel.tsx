import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { Button, VisuallyHidden } from '@mantine/core';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { NO_RESULTS } from '@renderer/ui/states';
import type { LookupList, LookupRow } from '@shared/api/platform/lookups';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import classes from './lookups.module.css';
import { Row } from './row';
import { RowForm } from './row-form';
import { useOrder } from './use-order';

const HOW_TO_MOVE = 'Para mudar a ordem, arraste a alça, ou use as setas para cima e para baixo sobre ela.';

// The library's own announcements are in English; `useOrder` makes ours.
const silent = (): undefined => undefined;
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: HOW_TO_MOVE },
};

export function ListPanel({ list }: { list: LookupList }): ReactNode {
  const [editing, setEditing] = useState<{ row?: LookupRow } | null>(null);
  const { rows, move, announcement } = useOrder(list);
  const sensors = useSensors(useSensor(PointerSensor));
  const indexOf = (wanted: unknown): number => rows.findIndex(({ id }) => id === wanted);
  return (
    <div className={classes.panel}>
      <Section
        title={list.title}
        count={rows.length}
        actions={
          !list.closed && (
            <Button leftSection={<IconPlus size={15} />} onClick={() => setEditing({})}>
              Novo
            </Button>
          )
        }
      >
        {rows.length === 0 && <SectionNote>{NO_RESULTS}</SectionNote>}
        <DndContext
          sensors={sensors}
          collisionDetection={closestCenter}
          accessibility={ACCESSIBILITY}
          onDragEnd={({ active, over }) => move(indexOf(active.id), indexOf(over?.id))}
        >
          <SortableContext items={rows} strategy={verticalListSortingStrategy}>
            <ol className={classes.rows}>
              {rows.map((row, index) => (
                <Row
                  key={row.id}
                  list={list}
                  row={row}
                  onStep={(step) => move(index, index + step)}
                  onEdit={() => setEditing({ row })}
                />
              ))}
            </ol>
          </SortableContext>
        </DndContext>
      </Section>
      <p className={classes.hint}>
        {list.closed && 'Esta lista é fixa e não aceita novos itens. '}
        {HOW_TO_MOVE}
      </p>
      <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
      {editing && <RowForm list={list} row={editing.row} onClose={() => setEditing(null)} />}
    </div>
  );
}

import {
  DndContext,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { useCan, usePasses } from '@renderer/stores/access';
import type { BoardCard } from '@shared/api/sales/board';
import { opportunities } from '@shared/api/sales/opportunities';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { opportunityScreens } from '../screens';
import classes from './board.module.css';
import { CardFace } from './card';
import { Column } from './column';
import { ACCESSIBILITY, cardOf, columnUnderCard, KEYBOARD } from './dragging';
import type { Lane } from './moves';
import { moveCard } from './use-board';

/** Enough to tell a drag from a double click, and from a finger that scrolls. */
const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };
const AUTO_SCROLL = { threshold: { x: 0.08, y: 0 }, layoutShiftCompensation: false };

export function Columns({ lanes }: { lanes: Lane[] }): ReactNode {
  const [lifted, setLifted] = useState<BoardCard>();
  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  const movable = useCan(opportunities.changeStatus);
  const opens = usePasses(opportunityScreens.show);
  const navigate = useNavigate();

  function open({ id }: BoardCard): void {
    if (opens) void navigate(opportunityScreens.show.to({ id }));
  }

  function drop({ active, over }: DragEndEvent): void {
    const card = cardOf(active) ?? lifted;
    setLifted(undefined);
    if (card && over && over.id !== card.current_status_id)
      void moveCard(card.id, Number(over.id), { statusId: card.current_status_id, columns: lanes });
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={columnUnderCard}
      accessibility={ACCESSIBILITY}
      autoScroll={AUTO_SCROLL}
      onDragStart={({ active }) => setLifted(cardOf(active))}
      onDragEnd={drop}
      onDragCancel={() => setLifted(undefined)}
    >
      <div className={classes.board}>
        {lanes.map((lane) => (
          <Column key={lane.statusId} lane={lane} movable={movable} open={open} />
        ))}
      </div>
      <DragOverlay dropAnimation={null} transition="none">
        {lifted && (
          <div className={classes.card} data-lifted aria-hidden>
            <CardFace card={lifted} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

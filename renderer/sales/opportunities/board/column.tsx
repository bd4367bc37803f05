import { useDroppable } from '@dnd-kit/core';
import { SortableContext } from '@dnd-kit/sortable';
import { Dot } from '@renderer/ui/badges';
import { formatCount } from '@shared/domain/counts';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatAmounts } from './amounts';
import classes from './board.module.css';
import { Card, type CardActions } from './card';
import type { Lane } from './moves';
import { useMoves } from './use-board';

const ROW_HEIGHT = 106;
const keepPlaces = (): null => null;

function Cards({ lane: { cards }, ...actions }: { lane: Lane } & CardActions): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- only plain values leave this component
  const rows = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const inView = rows.getVirtualItems().flatMap(({ index, start }) => {
    const card = cards[index];
    return card ? { card, index, start } : [];
  });

  const firstId = cards[0]?.id;
  const arrivedId = useMoves(({ moves }) => (firstId && moves.has(firstId) ? firstId : null));
  useLayoutEffect(() => {
    if (arrivedId) scroller.current?.scrollTo({ top: 0 });
  }, [arrivedId]);

  return (
    <div ref={scroller} className={classes.cards}>
      <SortableContext items={inView.map(({ card }) => `card-${card.id}`)} strategy={keepPlaces}>
        <ul style={{ height: rows.getTotalSize() }}>
          {inView.map(({ card, index, start }) => (
            <li
              key={card.id}
              style={{ top: start, height: ROW_HEIGHT }}
              aria-posinset={index + 1}
              aria-setsize={cards.length}
            >
              <Card card={card} tabStop={index === rows.range?.startIndex} {...actions} />
            </li>
          ))}
        </ul>
      </SortableContext>
    </div>
  );
}

export function Column({ lane, ...actions }: { lane: Lane } & CardActions): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: lane.statusId, data: { name: lane.status } });
  return (
    <section
      ref={setNodeRef}
      className={classes.column}
      aria-label={lane.status}
      data-over={isOver || undefined}
    >
      <header>
        <Dot color={lane.color} />
        <h2>{lane.status}</h2>
        <span className="figures">{formatCount(lane.count)}</span>
        <p className="figures" title="Soma das propostas preferenciais">
          {formatAmounts(lane.amounts)}
        </p>
      </header>
      <Cards lane={lane} {...actions} />
    </section>
  );
}

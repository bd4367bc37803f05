import { useSortable } from '@dnd-kit/sortable';
import { formatMoment } from '@renderer/stores/clock';
import type { BoardCard } from '@shared/api/sales/board';
import { memo, type KeyboardEvent, type ReactNode } from 'react';
import { formatAmounts } from './amounts';
import classes from './board.module.css';
import { StepDay } from '../../prospects/step-day';

export const CardFace = memo(function CardFace({ card }: { card: BoardCard }): ReactNode {
  const { amounts = [], next_step, next_step_on } = card;
  const company = card.client?.name ?? card.company_name ?? 'Sem cliente';
  return (
    <>
      <span className={classes.cardLine}>
        <strong title={company}>{company}</strong>
        <small>{card.code}</small>
      </span>
      <span title={card.title}>{card.title}</span>
      {next_step && next_step_on ? (
        <small title={`Próximo passo: ${next_step}`}>
          <StepDay short day={next_step_on} /> · {next_step}
        </small>
      ) : (
        <small>{card.notes}</small>
      )}
      <span className={`${classes.cardLine} figures`}>
        <span>{amounts.length > 0 && formatAmounts(amounts)}</span>
        {/* Two currencies take the whole line. */}
        {amounts.length < 2 && (
          <small title="Data prevista">{formatMoment(card.expected_date?.slice(0, 10))}</small>
        )}
      </span>
    </>
  );
});

export interface CardActions {
  movable: boolean;
  open: (card: BoardCard) => void;
}

interface CardProps extends CardActions {
  card: BoardCard;
  /** Tab stops at one card of each column; the arrows reach the others. */
  tabStop: boolean;
}

function focusNeighbour(event: KeyboardEvent): void {
  const row = event.currentTarget.parentElement;
  const neighbour = event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  event.preventDefault();
  neighbour?.querySelector<HTMLElement>('[role=button]')?.focus();
}

export function Card({ card, tabStop, movable, open }: CardProps): ReactNode {
  const { setNodeRef, attributes, listeners, isDragging } = useSortable({
    id: `card-${card.id}`,
    data: { card },
    // A column keeps no order, so only columns take a drop.
    disabled: { draggable: !movable, droppable: true },
    attributes: { roleDescription: 'cartão', tabIndex: tabStop ? 0 : -1 },
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (isDragging) return;
    if (event.key === 'Enter') open(card);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') focusNeighbour(event);
    else listeners?.onKeyDown?.(event);
  }

  return (
    <div
      ref={setNodeRef}
      {...attributes}
      {...listeners}
      aria-disabled={undefined}
      className={classes.card}
      data-movable={movable || undefined}
      data-left-behind={isDragging || undefined}
      onKeyDown={onKeyDown}
      onDoubleClick={() => open(card)}
    >
      <CardFace card={card} />
    </div>
  );
}

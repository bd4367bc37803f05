// Where each card shows while its moves are being saved, and what the columns then add up to.
import type { BoardCard } from '@shared/api/sales/board';
import type { BoardColumn } from '@shared/api/sales/opportunities';
import { sumByCurrency, type Money } from '@shared/domain/pricing';

/** A card's id, and the status where it was last dropped. The latest drop comes last. */
export type Moves = ReadonlyMap<number, number>;

export interface Lane extends BoardColumn {
  cards: BoardCard[];
  amounts: Money[];
}

/** The moved cards go to the front, where the user can see them arrive. */
export function withMoves<Card extends BoardCard>(cards: Card[], moves: Moves): Card[] {
  const moved = cards.filter(({ id }) => moves.has(id));
  const latestFirst = [...moves]
    .toReversed()
    .flatMap(([id, current_status_id]) =>
      moved.filter((card) => card.id === id).map((card) => ({ ...card, current_status_id })),
    );
  return [...latestFirst, ...cards.filter(({ id }) => !moves.has(id))];
}

/** Figures come from the cards, so that they change with a drop; from the server where the cards cannot tell. */
export function arrange(columns: BoardColumn[], cards: BoardCard[], total: number): Lane[] {
  const hasAll = cards.length >= total;
  const addsUp = hasAll && cards.every(({ amounts }) => amounts);
  const cardsOf = Map.groupBy(cards, (card) => card.current_status_id);
  return columns.map((column) => {
    const own = cardsOf.get(column.statusId) ?? [];
    const amounts = addsUp ? sumByCurrency(own.flatMap((card) => card.amounts ?? [])) : amountsOf(column);
    return { ...column, cards: own, count: hasAll ? own.length : column.count, amounts };
  });
}

export const amountsOf = ({ amounts, amountPreferential }: BoardColumn): Money[] =>
  amounts ?? [{ currency: 'BRL', amount: amountPreferential }];

/** What the board showed before a drop. */
export interface Origin {
  statusId: number;
  columns: BoardColumn[];
}

interface MoverEffects {
  /** Answers the status that the card has now, which may be a colleague's choice. */
  save: (id: number, statusId: number, origin: Origin) => Promise<number>;
  /** Gets the moves that are not saved yet, whenever they change. */
  show: (moves: Moves) => void;
  refuse: (error: unknown) => void;
}

/** A card has one save in flight at most, so that an earlier drop never overtakes a later one. */
export function createMover({
  save,
  show,
  refuse,
}: MoverEffects): (id: number, statusId: number, origin: Origin) => Promise<void> {
  const moves = new Map<number, number>();
  return async (id, statusId, origin) => {
    const isSaving = moves.delete(id);
    show(new Map(moves.set(id, statusId)));
    if (isSaving) return;
    let sent: number | undefined;
    const seen = { ...origin };
    while (sent !== moves.get(id)) {
      const wanted = moves.get(id) ?? statusId;
      try {
        seen.statusId = await save(id, wanted, seen);
      } catch (error) {
        if (moves.get(id) === wanted) refuse(error);
      }
      sent = wanted;
    }
    moves.delete(id);
    show(new Map(moves));
  };
}

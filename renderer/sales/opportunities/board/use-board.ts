import { useCan } from '@renderer/stores/access';
import { failureOf } from '@renderer/stores/ask';
import {
  amendReplies,
  invalidate,
  reloadReplies,
  useLooseQuery,
  useQuery,
  type QueryState,
} from '@renderer/stores/queries';
import { notify } from '@renderer/ui/notify';
import type { FieldNames } from '@renderer/ui/writing/field-names';
import { createIntention } from '@renderer/ui/writing/intention';
import { board, type BoardCard } from '@shared/api/sales/board';
import { LIMITS } from '@shared/api/core/limits';
import type { Page } from '@shared/api/core/lists';
import { opportunities } from '@shared/api/sales/opportunities';
import { DECLINED } from '@shared/client/writing/ports';
import { asSeen } from '@shared/client/writing/types';
import { useMemo } from 'react';
import { create } from 'zustand';
import { arrange, createMover, withMoves, type Lane, type Moves } from './moves';

const STATUS = { show: opportunities.show, update: opportunities.changeStatus };
const OPTIONS = { keepPrevious: true, refreshMs: 120_000 };

/** Outside the screen, because a save goes on after the user leaves it. */
export const useMoves = create<{ moves: Moves }>(() => ({ moves: new Map() }));

export const moveCard = createMover({
  async save(id, wanted, { statusId, columns }) {
    const record = asSeen({ id, current_status_id: statusId });
    const fields: FieldNames = {
      label: () => 'Status',
      print: (_, value) => columns.find((column) => column.statusId === value)?.status ?? '',
    };
    // Reloading the screen would load every card again.
    const reply: Partial<BoardCard> = await createIntention({
      keepsScreen: true,
    }).run(({ save }) => save(STATUS, { current_status_id: wanted }, { record }), { fields });
    const current_status_id = reply.current_status_id ?? wanted;
    const saved = new Map([[id, current_status_id]]);
    for (const source of [board.cards, opportunities.list]) {
      amendReplies<Page<BoardCard>>(source, (page) => ({ ...page, data: withMoves(page.data, saved) }));
    }
    reloadReplies(opportunities.board);
    return current_status_id;
  },
  show: (moves) => useMoves.setState({ moves }),
  refuse(error) {
    const { code, message } = failureOf(error);
    if (code !== DECLINED) notify('error', `Não foi possível mover a oportunidade. ${message}`);
    // The answer may have been lost, or the board may be out of date.
    invalidate();
  },
});

interface Board {
  lanes: Lane[];
  shown: number;
  total: number;
}

export function useBoard(mine: boolean, search: string): Omit<QueryState<Board>, 'loading'> {
  const query = {
    perPage: LIMITS.perPage,
    mine: mine ? 1 : undefined,
    search: search.trim() || undefined,
  } as const;
  const columns = useQuery(opportunities.board, { query }, OPTIONS);
  const source = useCan(board.cards) ? board.cards : opportunities.list;
  const cards = useLooseQuery<Page<BoardCard>>(source, { query }, OPTIONS);
  const moves = useMoves((state) => state.moves);
  const data = useMemo(() => {
    if (!columns.data || !cards.data) return undefined;
    const { data: rows, total } = cards.data;
    return { lanes: arrange(columns.data.data, withMoves(rows, moves), total), shown: rows.length, total };
  }, [columns.data, cards.data, moves]);
  return { data, error: columns.error ?? cards.error, reload: invalidate };
}

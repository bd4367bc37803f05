import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { BoardCard } from '@shared/api/sales/board';
import type { Money } from '@shared/domain/pricing';
import { arrange, createMover, withMoves, type Moves } from './moves';

const [A, B, C] = [1, 2, 3];
const COLUMNS = [A, B, C].map((statusId) => ({ status: '', statusId, count: 7, amountPreferential: 900 }));
const REAIS: Money = { currency: 'BRL', amount: 100_000 };
const DOLLARS: Money = { currency: 'USD', amount: 1000 };

const card = (id: number, current_status_id: number, amounts?: Money[]): BoardCard => ({
  id,
  current_status_id,
  amounts,
  code: '',
  title: '',
  notes: null,
  client: null,
  expected_date: null,
});

/** A board whose saves wait until the test answers them. */
function slowBoard() {
  let saved = [card(1, A, [REAIS]), card(2, C, [DOLLARS])];
  let moves: Moves = new Map();
  const waiting: ((accepted: boolean) => void)[] = [];
  const refusals: unknown[] = [];
  const move = createMover({
    async save(id, statusId) {
      if (!(await new Promise<boolean>((resolve) => waiting.push(resolve)))) throw new Error('refused');
      saved = withMoves(saved, new Map([[id, statusId]]));
      return statusId;
    },
    show: (next) => (moves = next),
    refuse: (error) => refusals.push(error),
  });
  return {
    waiting,
    refusals,
    move: (id: number, statusId: number) => void move(id, statusId, { statusId: A, columns: COLUMNS }),
    savedStatus: (id: number) => saved.find((each) => each.id === id)!.current_status_id,
    totals: () =>
      arrange(COLUMNS, withMoves(saved, moves), 2).map(({ count, amounts }) => [count, ...amounts]),
    /** The latest first, as a network that reorders would. */
    async answer(accepted = true) {
      waiting.pop()?.(accepted);
      await new Promise((resolve) => setImmediate(resolve));
    },
  };
}

test('A to B to C while the first save is slow shows C throughout, with a total per currency', async () => {
  const board = slowBoard();
  board.move(1, B);
  expect(board.totals()).toEqual([[0], [1, REAIS], [1, DOLLARS]]);
  board.move(1, C);
  for (const inFlight of [1, 1, 0]) {
    expect(board.waiting).toHaveLength(inFlight);
    expect(board.totals()).toEqual([[0], [0], [2, REAIS, DOLLARS]]);
    await board.answer();
  }
  expect(board.savedStatus(1)).toBe(C);
});

test('a refused card returns to where it was last saved', async () => {
  const board = slowBoard();
  board.move(1, B);
  board.move(1, C);
  await board.answer();
  await board.answer(false);
  expect(board.totals()).toEqual([[0], [1, REAIS], [1, DOLLARS]]);
  expect(board.refusals).toHaveLength(1);
});

test('whatever the order of drops and answers, each card is saved where it was last dropped', async () => {
  const drop = fc.tuple(fc.constantFrom(1, 2), fc.constantFrom(A, B, C));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.option(drop, { freq: 2 })), async (steps) => {
      const board = slowBoard();
      const last = new Map([
        [1, A],
        [2, C],
      ]);
      for (const step of steps) {
        if (step) {
          board.move(...step);
          last.set(...step);
        } else await board.answer();
      }
      while (board.waiting.length > 0) await board.answer();
      expect([board.savedStatus(1), board.savedStatus(2)]).toEqual([...last.values()]);
    }),
  );
});

test("the server's figures stand where cards are missing, or have no amounts", () => {
  const amounts = [{ currency: 'BRL', amount: 900 }];
  expect(arrange(COLUMNS, [card(1, A, [REAIS])], 21)[0]).toMatchObject({ count: 7, amounts });
  expect(arrange(COLUMNS, [card(1, A)], 1)[0]).toMatchObject({ count: 1, amounts });
});

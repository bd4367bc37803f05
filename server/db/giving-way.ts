import { setImmediate as nextTurn } from 'node:timers/promises';
import type { KyselyPlugin } from 'kysely';

const LONGEST_TURN_MS = 10;

/** SQLite answers at once, so a long run of statements would never let a request in. This pauses between them. */
export function givingWay(): KyselyPlugin {
  let turn: { since: number; over: Promise<void> } | undefined;
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      turn ??= { since: performance.now(), over: nextTurn().then(() => (turn = undefined)) };
      if (performance.now() - turn.since > LONGEST_TURN_MS) await turn.over;
      return result;
    },
  };
}

import type { Reply } from '@shared/api/core/endpoint';
import type { backlog } from '@shared/api/work/backlog';
import { sumOf } from '@shared/domain/rows';
import { isUnfinished } from '../../core/chores';
import type { Chore, Scope } from '../../core/scope';

function shareDone(chore: Chore): number {
  if (!isUnfinished(chore)) return 1;
  const first = Date.parse(chore.first_day);
  return (Date.parse(chore.next_day) - first) / (Date.parse(chore.last_day) - first + 1);
}

export async function readBacklog({ db }: Scope): Promise<Reply<typeof backlog.show>> {
  const chores = await db.selectFrom('backlog').selectAll().execute();
  if (chores.length === 0) return { pending: null };
  return {
    pending: {
      kind: chores.every(({ kind }) => kind.startsWith('closing')) ? 'closing' : 'recomputing',
      percent: Math.min(99, Math.floor((100 * sumOf(chores, shareDone)) / chores.length)),
    },
  };
}

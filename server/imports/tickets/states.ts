// The status and priority that a row means: one of ours by name, or by what other help desks call it.
import { TICKET_STATUS } from '@shared/api/support/tickets';
import type { Reference } from '@shared/api/core/replies';
import type { Scope } from '../../core/scope';
import { defaultPriority } from '../../support/tickets/queries';
import { nameKey } from '../planning/plan';
import { quoted } from '../reading/table';

const STATUS_NAMES: Record<number, string> = {
  [TICKET_STATUS.new]: 'novo, new',
  [TICKET_STATUS.open]: 'aberto, em aberto, em andamento, em atendimento, reaberto, open, in progress',
  [TICKET_STATUS.closed]:
    'fechado, resolvido, solucionado, concluído, encerrado, finalizado, cancelado, closed, solved, resolved, done',
  [TICKET_STATUS.onHold]:
    'em espera, pendente, aguardando, aguardando cliente, pausado, pending, hold, on hold, on-hold',
};

const PRIORITY_NAMES = [
  'baixa, low, 1 low',
  'normal, média, medium, 2 normal',
  'alta, high, 3 high',
  'urgente, crítica, muito alta, urgent, critical',
];

const keysIn = (names = ''): string[] => names.split(', ').filter(Boolean).map(nameKey);

/** A status keeps its meaning whatever it is called, but a priority means only what its name says. */
const SYNONYMS = {
  ticket_statuses: ({ id }: Reference) => keysIn(STATUS_NAMES[id]),
  ticket_priorities: ({ name }: Reference) =>
    keysIn(PRIORITY_NAMES.find((names) => keysIn(names).includes(nameKey(name)))),
};

/** The row, or the reason to refuse the name. */
type Finder = (name: string) => Reference | string;

async function loadFinder(
  { db }: Scope,
  table: keyof typeof SYNONYMS,
  label: string,
): Promise<{ rows: Reference[]; find: Finder }> {
  const rows = await db.selectFrom(table).select(['id', 'name']).orderBy('position').execute();
  const byName = new Map([
    ...rows.flatMap((row) => SYNONYMS[table](row).map((key) => [key, row] as const)),
    ...rows.map((row) => [nameKey(row.name), row] as const),
  ]);
  const known = rows.map(({ name }) => name).join(', ');
  return {
    rows,
    find: (name) => byName.get(nameKey(name)) ?? `${label}: ${quoted(name)} não existe. Use ${known}`,
  };
}

type Named = Record<'status' | 'priority', string | null> & { closed_at: number | null };

export async function loadStates(
  scope: Scope,
): Promise<(row: Named) => Record<'status' | 'priority', Reference> | string> {
  const statuses = await loadFinder(scope, 'ticket_statuses', 'Status');
  const priorities = await loadFinder(scope, 'ticket_priorities', 'Prioridade');
  const usualId = await defaultPriority(scope);
  const usual = priorities.rows.find(({ id }) => id === usualId) ?? 'Prioridade é requerido';
  return (row) => {
    const status = statuses.find(row.status ?? (row.closed_at === null ? 'new' : 'closed'));
    const priority = row.priority ? priorities.find(row.priority) : usual;
    if (typeof status === 'string') return status;
    return typeof priority === 'string' ? priority : { status, priority };
  };
}

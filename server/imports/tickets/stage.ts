import { TICKET_STATUS } from '@shared/api/support/tickets';
import { idsOf } from '@shared/domain/rows';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { loadClientNames } from '../planning/client-names';
import { MAX_NAME_LENGTH } from '../planning/names';
import { ALREADY_STORED, emptyOutcome, skipStored } from '../planning/outcome';
import { digest, eachInTurns, nameKey, SAMPLE_ROWS, stageRows, type Stager } from '../planning/plan';
import type { TicketRow } from '../reading/ticket-rows';
import { loadTicketPeople } from './people';
import { loadStates } from './states';
import { storeTicket, type PlannedTicket } from './store';

type Staged = TicketRow & { line: number; title: string; key: number };

const HEADERS = ['Título', 'Cliente', 'Solicitante', 'Status', 'Prioridade', 'Executores', 'Criado em'];
const LONGEST_DESCRIPTION = 50_000;

function stageTicket(row: TicketRow, line: number): Staged | string {
  const { number, description, opened_at } = row;
  const title = row.title ?? '';
  const limits = [
    ['Título', title, MAX_NAME_LENGTH],
    ['Número', number, MAX_NAME_LENGTH],
    ['Cliente', row.client, MAX_NAME_LENGTH],
    ['Solicitante', row.person, MAX_NAME_LENGTH],
    ['Descrição', description, LONGEST_DESCRIPTION],
  ] as const;
  const tooLong = limits.find(([, text, most]) => text && text.length > most);
  if (tooLong) return `${tooLong[0]}: Use no máximo ${tooLong[2].toLocaleString('pt-BR')} caracteres`;
  const identity = number ? [number, opened_at] : [nameKey(title), nameKey(description), opened_at];
  return { ...row, line, title, key: digest(JSON.stringify(identity)) };
}

/** By client and digest. */
async function loadImported({ db }: Scope): Promise<Map<string, { id: number; status_id: number }[]>> {
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'client_id', 'import_key', 'status_id'])
    .where('import_key', 'is not', null)
    .orderBy('id', 'desc')
    .execute();
  return Map.groupBy(tickets, ({ client_id, import_key }) => `${client_id} ${import_key}`);
}

export const stageTickets: Stager = async (source, zone, report) => {
  const { rows, ...settled } = await stageRows(
    { ...source, kind: 'tickets' as const },
    zone,
    report,
    stageTicket,
  );

  return async (reader) => {
    const clients = await loadClientNames(reader, source.settings);
    const people = await loadTicketPeople(reader, source.settings);
    const statesOf = await loadStates(reader);
    const imported = await loadImported(reader);
    const outcome = emptyOutcome(settled, HEADERS);
    const planned: PlannedTicket[] = [];
    const repeated: { id: number; key: number }[] = [];
    const keysByClient = new Map<object, Set<number>>();
    const leaveOut = (reason: string): void => void outcome.unused_values.push({ reason, rows: 1 });

    /** Returns why the row is refused. */
    async function plan(row: Staged): Promise<string | undefined> {
      const { line, key, title, number } = row;
      const client = clients.find(row.client, row.client_tax_id) ?? clients.byId(people.clientOf(row));
      if (!client) return 'Cliente é requerido';
      const states = statesOf(row);
      if (typeof states === 'string') return states;
      const { status, priority } = states;

      const keys = keysByClient.get(client) ?? new Set<number>();
      if (number && keys.has(key)) return `O ticket ${number} já veio em uma linha anterior`;
      keysByClient.set(client, keys.add(key));
      // Each stored ticket answers for one row, so two identical rows with no number both count.
      const stored = imported.get(`${client.id} ${key}`)?.pop();
      if (stored) {
        repeated.push({ id: stored.id, key });
        const differs = stored.status_id !== status.id;
        skipStored(
          outcome,
          line,
          differs ? `Já existe como #${stored.id}, com outro status, que fica` : ALREADY_STORED,
        );
        return undefined;
      }

      const opened_at = row.opened_at ?? reader.now;
      if ((row.closed_at ?? opened_at) > reader.now) return 'A data está no futuro';
      client.rows++;
      const requester = clients.refusalOf(client) ?? (await people.requester(row, client));
      if (typeof requester === 'string') return requester;
      client.needed = requester.needed = true;

      const isClosed = status.id === TICKET_STATUS.closed;
      const [executors, teams] = [people.executors(row.executors, isClosed), people.teams(row.teams)];
      const unplaced = [
        ...(requester.standsIn && row.person ? [`Solicitante: ${row.person}`] : []),
        ...executors.unknown.map((name) => `Executor: ${name}`),
        ...teams.unknown.map((name) => `Time: ${name}`),
      ];
      for (const value of unplaced) leaveOut(`${value} não tem cadastro ativo, e fica só na descrição`);
      if (!isClosed && row.closed_at !== null)
        leaveOut('Data de fechamento de um ticket que não está fechado');
      const origin = [...(number ? [`Número no sistema anterior: ${number}`] : []), ...unplaced].join('\n');
      planned.push({
        import_key: key,
        title,
        paragraphs: [row.description ?? title, origin].filter(Boolean),
        status_id: status.id,
        priority_id: priority.id,
        client,
        requester,
        executorIds: idsOf(executors.found),
        teamIds: idsOf(teams.found),
        opened_at,
        closed_at: isClosed ? row.closed_at : null,
      });
      if (planned.length > SAMPLE_ROWS) return undefined;
      const names = [client, requester, status, priority].map(({ name }) => name);
      const working = executors.found.map(({ name }) => name).join(', ');
      outcome.sample.rows.push([
        title,
        ...names,
        working,
        formatWallTime(toWallTime(opened_at, zone), 'minutes'),
      ]);
      return undefined;
    }

    await eachInTurns(rows, async (row) => {
      const reason = await plan(row);
      if (reason) outcome.refusals.push({ line: row.line, reason });
    });
    clients.describe(outcome);
    outcome.imported = planned.length;
    outcome.created.people = people.countNew();
    return {
      outcome,
      async store(scope) {
        await clients.create(scope);
        await people.create(scope);
        for (const { id, key } of repeated) scope.hold('tickets', id, key);
        // Oldest first, so that numbers follow time.
        const inOrder = planned.toSorted((a, b) => a.opened_at - b.opened_at);
        await eachInTurns(inOrder, (ticket) => storeTicket(scope, ticket), scope.report);
      },
    };
  };
};

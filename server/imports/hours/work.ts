// What a row's hours are filed under: a ticket, or a project and a type.
import { TICKET_TYPE_ID, UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import type { ImportSettings } from '@shared/api/imports/imports';
import { missingReference } from '../../core/records';
import { invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import { createProject } from '../../work/projects/changes';
import { ambiguousClient, loadClientNames, type NamedClient } from '../planning/client-names';
import { toCreate, type Named } from '../planning/names';
import type { Outcome } from '../planning/outcome';
import { nameKey, type Publishing } from '../planning/plan';
import type { What } from './entries';

const INTERNAL_CODE = 'INTERNO';
/** Keeps under their client the hours that name one, but no project. */
const NO_PROJECT = 'Sem projeto';

/** A project or a ticket. */
interface Owner extends Named {
  client: NamedClient | null;
}

interface Project extends Owner {
  code: string | null;
  status_id: number;
}

export interface Work {
  /** Null only with a refusal. */
  owner: Owner | null;
  onTicket: boolean;
  type_id: number;
  /** Which defaults it took. */
  lacks: ('project' | 'type')[];
  /** Which of the row's values found no place. */
  unused: string[];
  refusal?: string;
}

export interface Works {
  find: (what: What) => Work;
  describe: (outcome: Outcome) => void;
  create: (scope: Publishing) => Promise<void>;
}

const clientRef = (id: number | null, name: string | null): Named | null =>
  id ? { id, name: name ?? '', rows: 0 } : null;

const isSameClient = (a: Named | null, b: Named | null): boolean => (a?.id ? a.id === b?.id : a === b);

const refused = (refusal: string): Work => ({
  owner: null,
  onTicket: false,
  type_id: 0,
  lacks: [],
  unused: [],
  refusal,
});

async function loadProjects({ db }: Scope, hold: boolean): Promise<Project[]> {
  const rows = await db
    .selectFrom('projects')
    .select(['id', 'name', 'code', 'status_id', 'client_id'])
    .select((eb) =>
      eb.selectFrom('clients').select('clients.name').whereRef('clients.id', '=', 'client_id').as('client'),
    )
    .orderBy('id')
    .$if(hold, (query) => query.forShare())
    .execute();
  return rows.map(({ client_id, client, ...project }) => ({
    ...project,
    rows: 0,
    client: clientRef(client_id, client),
  }));
}

/** A merged ticket's number stands for the ticket that stayed. */
async function loadTickets(scope: Scope, whats: What[], hold: boolean): Promise<Map<number | null, Owner>> {
  const tickets = new Map<number | null, Owner>();
  const ids = whats.map(({ ticket }) => ticket).filter((id) => id !== null && id < 2 ** 31);
  for (const batch of inBatches(ids)) {
    const rows = await scope.db
      .selectFrom('tickets as named')
      .innerJoin('tickets', (join) =>
        join.on('tickets.id', '=', (eb) => eb.fn.coalesce('named.merged_into_id', 'named.id')),
      )
      .select(['named.id as number', 'tickets.id', 'tickets.client_id'])
      .where(isAmong('named.id', batch))
      .$if(hold, (query) => query.forShare())
      .execute();
    for (const { number, id, client_id } of rows)
      tickets.set(number, { id, name: `Ticket #${id}`, rows: 0, client: clientRef(client_id, null) });
  }
  return tickets;
}

/** The named type, preferably as offered in the project's status; else the default. */
async function loadTypes(
  { db }: Scope,
  { default_type_id }: ImportSettings,
): Promise<(name: string | null, project: Project) => Pick<Work, 'type_id' | 'lacks'>> {
  const types = await db
    .selectFrom('activity_types')
    .selectAll()
    .where('id', 'not in', [TICKET_TYPE_ID, UNCLASSIFIED_TYPE.id])
    .orderBy('active', 'desc')
    .orderBy('id')
    .execute();
  if (default_type_id && !types.some(({ id }) => id === default_type_id))
    throw missingReference('default_type_id');
  const byName = Map.groupBy(types, ({ name }) => nameKey(name));
  return (name, { status_id }) => {
    const best = (among: typeof types = []): number | undefined =>
      (among.find((type) => type.status_id === status_id) ?? among[0])?.id;
    const named = best(byName.get(nameKey(name)));
    const type_id = named ?? default_type_id ?? best(types);
    if (!type_id) throw invalid('default_type_id', 'Cadastre um tipo de atividade antes de importar');
    return { type_id, lacks: named ? [] : ['type'] };
  };
}

export async function loadWorks(
  scope: Scope,
  settings: ImportSettings,
  whats: What[],
  hold: boolean,
): Promise<Works> {
  const clients = await loadClientNames(scope, settings);
  const projects = await loadProjects(scope, hold);
  const tickets = await loadTickets(scope, whats, hold);
  const typeOf = await loadTypes(scope, settings);
  const status = await scope.db
    .selectFrom('project_statuses')
    .select('id')
    .orderBy('working', 'desc')
    .orderBy('position')
    .executeTakeFirstOrThrow();
  const byName = Map.groupBy(projects, ({ name }) => nameKey(name));
  const byCode = new Map(projects.map((project) => [nameKey(project.code), project]));
  const chosen = projects.find(({ id }) => id === settings.default_project_id);
  if (settings.default_project_id && !chosen) throw missingReference('default_project_id');
  const unknown = new Map<string, Project>();

  /** Null where the name fits the projects of several clients. */
  function projectOf({ project, project_code: code }: What, client: NamedClient | null): Project | null {
    // Another installation's codes may repeat ours, so a name beside one must agree.
    const coded = code ? byCode.get(nameKey(code)) : undefined;
    const agrees =
      !project ||
      (nameKey(project) === nameKey(coded?.name) && (!client || isSameClient(client, coded?.client ?? null)));
    if (coded && agrees) return coded;
    const fallback =
      project || code ? undefined : (chosen ?? (client ? undefined : byCode.get(nameKey(INTERNAL_CODE))));
    if (fallback) return fallback;

    const name = project ?? code ?? NO_PROJECT;
    const namesakes = byName.get(nameKey(name)) ?? byCode.get(nameKey(name)) ?? [];
    const candidates = [namesakes].flat();
    const own = candidates.find((candidate) => isSameClient(candidate.client, client));
    if (own) return own;
    if (!client && project && candidates[0]) return candidates.length === 1 ? candidates[0] : null;
    const key = [client?.id, client?.taxId, nameKey(client?.name), nameKey(name)].join('\n');
    const created = unknown.get(key) ?? { id: 0, name, code, client, status_id: status.id, rows: 0 };
    unknown.set(key, created);
    return created;
  }

  function refusalOf({ id, name, client }: Project): string | undefined {
    const isMissing = id === 0 && !settings.create_projects;
    return (
      (client && clients.refusalOf(client)) ?? (isMissing ? `Projeto não cadastrado: ${name}` : undefined)
    );
  }

  return {
    find(what) {
      const ticket = what.project ? undefined : tickets.get(what.ticket);
      const owners = [
        ticket,
        what.project_code ? byCode.get(nameKey(what.project_code)) : undefined,
        ...(byName.get(nameKey(what.project)) ?? []),
      ];
      // Of two clients with one name, it is the one that has this project or ticket.
      const client = clients.find(what.client, what.client_tax_id, ({ id }) =>
        owners.some((owner) => owner?.client?.id === id),
      );
      if (client?.namesakes) return refused(ambiguousClient(client.name));
      // The same number under another client is another installation's ticket.
      if (ticket && (!client || client.id === ticket.client?.id)) {
        if (scope.actor && !can(scope, 'tickets.show'))
          return refused('Você não pode lançar horas em tickets');
        return { owner: ticket, onTicket: true, type_id: TICKET_TYPE_ID, lacks: [], unused: [] };
      }
      const project = projectOf(what, client);
      if (!project) return refused(`Há mais de um projeto ${what.project}. Informe o cliente ou o código`);
      const { type_id, lacks } = typeOf(what.type, project);
      const named = what.project ?? what.project_code;
      return {
        owner: project,
        onTicket: false,
        type_id,
        lacks: named ? lacks : [...lacks, 'project'],
        unused: [
          what.type && lacks.length > 0 && `Tipo "${what.type}": não está cadastrado, e vale o tipo padrão`,
          what.ticket &&
            `Ticket #${what.ticket}: ${what.project ? 'a linha tem um projeto, que vale no lugar dele' : 'não foi encontrado'}`,
          client &&
            !isSameClient(client, project.client) &&
            `Cliente "${client.name}": vale o do projeto ${project.name}`,
        ].filter((reason) => typeof reason === 'string'),
        refusal: refusalOf(project),
      };
    },
    describe(outcome) {
      clients.describe(outcome);
      outcome.unknown_projects = [...unknown.values()]
        .filter(({ rows }) => rows > 0)
        .map(({ name, client, rows }) => ({ name, client: client?.name ?? null, rows }));
      outcome.created.projects = toCreate(unknown.values()).length;
    },
    async create(publishing) {
      await clients.create(publishing);
      for (const project of toCreate(unknown.values())) {
        const { name, code, status_id, client } = project;
        const taken =
          code &&
          (await publishing.db
            .selectFrom('projects')
            .select('id')
            .where('code', '=', code)
            .executeTakeFirst());
        const fields = { name, status_id, client_id: client?.id, code: taken ? null : code };
        project.id = publishing.note('projects', await createProject(publishing, fields));
      }
    },
  };
}

import { fold, matchesSearch, searchWords, recordNumber } from '@shared/domain/search';
import type { Catalog } from '@shared/timer/catalog';
import { mayClassifyLater } from '@shared/timer/quick-start';
import { isSameWork, subjectOf, unclassifiedWork, type TimerWork } from '@shared/timer/state';
import type { Sources } from './use-sources';

const SHOWN = 30;

export interface Suggestion {
  /** A project or a type still lacks its description. The others run as they are. */
  kind: 'past' | 'project' | 'type' | 'new' | 'ticket';
  work: TimerWork;
}

/** One for each type that the project offers, with the last one used on it first. */
export function newWorkOn(
  project: Catalog['projects'][number],
  { types }: Catalog,
  recent: TimerWork[],
): TimerWork[] {
  const lastType = recent.find((work) => work.project_id === project.id)?.type_id;
  return types
    .filter(({ status_id }) => status_id === project.status_id)
    .toSorted((a, b) => Number(b.id === lastType) - Number(a.id === lastType))
    .map((type) => ({
      project_id: project.id,
      type_id: type.id,
      description: '',
      names: { project: project.name, client: project.client?.name ?? null, type: type.name },
    }));
}

function knownWork(typed: string, recent: TimerWork[], catalog: Catalog): Suggestion[] {
  const [firstWord = ''] = searchWords(typed);
  const inDescription = ({ description }: TimerWork): number => Number(fold(description).includes(firstWord));
  const past = recent
    .filter((work) => matchesSearch([work.description, subjectOf(work), work.names.client].join(' '), typed))
    .toSorted((a, b) => inDescription(b) - inDescription(a));
  const working = new Set(catalog.types.map(({ status_id }) => status_id));
  const projects = catalog.projects
    .filter(
      ({ status_id, name, code, client }) =>
        working.has(status_id) && matchesSearch([name, code, client?.name].join(' '), typed),
    )
    .slice(0, SHOWN)
    .flatMap((project) => newWorkOn(project, catalog, recent).slice(0, 1));
  return [
    ...past.map((work): Suggestion => ({ kind: 'past', work })),
    ...projects.map((work): Suggestion => ({ kind: 'project', work })),
  ];
}

/** The typed text as a description. Where hours need a project, it goes on the last one, or the first. */
function newWork(description: string, { app, timer, catalog }: Sources): TimerWork | undefined {
  if (mayClassifyLater(app)) return unclassifiedWork(description);
  const last = knownWork('', timer.recent, catalog).find(({ work }) => work.project_id);
  return last && { ...last.work, description };
}

/**
 * `tickets` arrive later than the rest. They go last, so that Enter never starts on a client that the person had no
 * time to see, unless they typed its very number.
 */
export function suggest(typed: string, sources: Sources, tickets: TimerWork[]): Suggestion[] {
  const text = typed.trim();
  const found = tickets.map((work): Suggestion => ({ kind: 'ticket', work }));
  const fresh = text ? newWork(text, sources) : undefined;
  const rows: Suggestion[] = [
    ...found.filter(({ work }) => work.ticket_id === recordNumber(text)),
    ...knownWork(text, sources.timer.recent, sources.catalog),
    ...(fresh ? [{ kind: 'new', work: fresh } as const] : []),
    ...found,
  ];
  return rows.filter((row, index) => index === rows.findIndex(({ work }) => isSameWork(work, row.work)));
}

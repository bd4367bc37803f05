import { fold, matchesSearch, searchWords } from '@shared/domain/search';
import type { Catalog } from '@shared/timer/catalog';
import { subjectOf, type TimerWork } from '@shared/timer/state';

const SHOWN = 30;

export interface Suggestion {
  /** Past work runs as it is; a project still lacks its description. */
  kind: 'past' | 'project' | 'type';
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

export function suggest(typed: string, recent: TimerWork[], catalog: Catalog): Suggestion[] {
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

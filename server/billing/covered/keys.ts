// The keys by which a figure asks for the hours behind it.
import { monthOf, type Day } from '@shared/domain/calendar';

export const cycleKey = (contractId: number | null, from: Day): string => `cycle:${contractId}:${from}`;

export function parseCycleKey(key: string): { contractId: number; from: Day } | null {
  const [, contractId, from] = /^cycle:(\d{1,9}):([\d-]{10})$/.exec(key) ?? [];
  return from ? { contractId: Number(contractId), from } : null;
}

interface Work {
  day: Day;
  project_id: number | null;
}

/** A line of hourly work is one month of one project, or of the client's tickets, at one rate. */
export const hourlyKey = ({ day, project_id }: Work, hourlyRate: number): string =>
  `hours:${monthOf(day)}:${project_id ?? 'tickets'}:${hourlyRate}`;

export const unratedKey = ({ project_id }: Work): string => `unrated:${project_id ?? 'tickets'}`;

export const outsideTermKey = (projectId: number | null): string => `outside:${projectId}`;

// Requests made from the endpoints' declarations, so that a new endpoint is measured with no work.
import { globSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import type { Endpoint } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';

const API = path.join(import.meta.dirname, '../../../shared/api');

function endpointsIn(value: unknown, depth = 0): Endpoint[] {
  if (typeof value !== 'object' || value === null || 'kind' in value || depth > 3) return [];
  if ('method' in value && 'summary' in value) return [value as Endpoint];
  return Object.values(value).flatMap((part) => endpointsIn(part, depth + 1));
}

export async function loadEndpoints(): Promise<Endpoint[]> {
  const files = globSync('*/*.ts', { cwd: API, exclude: ['**/*.test.ts', 'core/*'] }).toSorted();
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(path.join(API, file)).href)));
  const byName = modules
    .flatMap((exported) => endpointsIn(exported))
    .map((each) => [nameOf(each), each] as const);
  return [...new Map(byName).values()];
}

export const nameOf = ({ method, path: route }: Endpoint) => `${method} ${route}`;

/** The widest first, for endpoints that limit their period. */
const PERIODS = [
  ['2022-01-01', '2026-12-31'],
  ['2026-01-01', '2026-12-31'],
  ['2026-06-01', '2026-06-30'],
];
const START = /^(from|start|start_date|timestamp_start)$/;
const END = /^(to|end|end_date|finish_date|timestamp_end|timestamp_finish)$/;
/** Tried in turn in a required field, as are its schema's own options. */
const FILLERS = [2, '2026-06', '2026-06-15', 2026, 'projeto', [2], 'project', 'csv', 'issue'];

type Entries = Record<string, v.GenericSchema & { options?: unknown[] }>;

export const entriesOf = (schema: v.GenericSchema | undefined): Entries =>
  (schema as { entries?: Entries } | undefined)?.entries ?? {};

/** Fills the required fields that `given` lacks. */
export function completed(schema: v.GenericSchema | undefined, given: object): object {
  const missing = Object.entries(entriesOf(schema))
    .filter(([name, field]) => !(name in given) && !v.is(field, undefined))
    .map(([name, field]) => [name, [...(field.options ?? []), ...FILLERS].find((each) => v.is(field, each))]);
  return { ...given, ...Object.fromEntries(missing) };
}

/** The largest page of each period, with no other filter. The first that the server accepts is the widest. */
export const widestInputs = (schema: v.GenericSchema | undefined): object[] =>
  PERIODS.map(([start, end]) => {
    const widest = Object.entries(entriesOf(schema)).flatMap(([name, field]) => {
      if (name === 'perPage') return [[name, LIMITS.perPage]];
      if (!START.test(name) && !END.test(name)) return [];
      const day = START.test(name) ? start : end;
      return [[name, v.is(field, day) ? day : day.slice(0, 7)]];
    });
    return completed(schema, Object.fromEntries(widest));
  });

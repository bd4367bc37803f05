// A staged row of hours. A file may hold hundreds of thousands, so what rows repeat is kept once.
import { toInstant, type Instant } from '@shared/domain/time';
import type { HoursRow } from '../reading';
import { durationFault } from '../../work/activities/changes';
import { MAX_NAME_LENGTH } from '../planning/names';
import { digest, nameKey } from '../planning/plan';

const MAX_DESCRIPTION_LENGTH = 2000;

export type Who = Pick<HoursRow, 'person' | 'email'>;
export type What = Pick<
  HoursRow,
  'client' | 'client_tax_id' | 'project' | 'project_code' | 'ticket' | 'type'
>;

export interface Entry extends Pick<HoursRow, 'seconds' | 'untimed' | 'description' | 'billable'> {
  line: number;
  /** 1 for a line's first stretch and 0 for the others, so that each line counts once. */
  rows: number;
  start: Instant;
  who: Who;
  what: What;
  /** The row's digest. */
  key: number;
}

function createPool<Value>(): (value: Value) => Value {
  const pool = new Map<string, Value>();
  return (value) => {
    const key = JSON.stringify(value);
    const kept = pool.get(key) ?? value;
    pool.set(key, kept);
    return kept;
  };
}

function faultOf({
  person,
  email,
  client,
  project,
  project_code,
  description,
  seconds,
}: HoursRow): string | null {
  if ([person, email, client, project, project_code].some((name) => name && name.length > MAX_NAME_LENGTH))
    return `Há um nome com mais de ${MAX_NAME_LENGTH} caracteres`;
  if (description && description.length > MAX_DESCRIPTION_LENGTH)
    return `A descrição passa de ${MAX_DESCRIPTION_LENGTH} caracteres`;
  return durationFault(seconds);
}

export function entryMaker(zone: string): (row: HoursRow, line: number) => Entry | string {
  const [people, works] = [createPool<Who>(), createPool<What>()];
  let lastLine = 0;
  return (row, line) => {
    const rows = Number(line !== lastLine);
    lastLine = line;
    const {
      person,
      email,
      client,
      project,
      project_code,
      ticket,
      type,
      description,
      seconds,
      untimed,
      billable,
    } = row;
    const identity = [row.start, seconds, nameKey(project), nameKey(description)].join('\n');
    return (
      faultOf(row) ?? {
        line,
        rows,
        start: toInstant(row.start, zone),
        seconds,
        untimed,
        // A copy, since a piece of the file's text would keep all of it in memory.
        description: description && Buffer.from(description).toString(),
        billable,
        who: people({ person, email }),
        what: works({ client, client_tax_id: row.client_tax_id, project, project_code, ticket, type }),
        key: digest(identity),
      }
    );
  };
}

// A file is staged once. Its plan is made against the database twice: for the preview, and again under locks to be stored.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportCounts, ImportOutcome, ImportSettings } from '@shared/api/imports/imports';
import type { ImportKind, ReadingOptions } from '@shared/domain/import-fields';
import { searchWords } from '@shared/domain/search';
import type { Scope } from '../../core/scope';
import type { CreatedTable } from '../../db/tables/imports';
import { readRows, type RowOf } from '../reading';

export const SAMPLE_ROWS = 10;
const ROWS_PER_TURN = 500;

export interface Source {
  kind: ImportKind;
  bytes: Uint8Array;
  settings: ImportSettings;
}

export interface RefusedRow {
  line: number;
  reason: string;
}

/** Told how many rows are done, between batches. It throws to stop the work. */
export type Report = (rows: number) => void;

/** The transaction that stores a plan. It writes no audit entry per record. */
export interface Publishing extends Scope {
  importId: number;
  report: Report;
  /** Notes a new record, so that it can be undone. */
  note: (table: CreatedTable, id: number) => number;
}

export interface Plan {
  /** With every refusal, in no order. */
  outcome: ImportOutcome;
  store: (scope: Publishing) => Promise<void>;
}

/** With `hold`, in a transaction, it locks what it reads. */
export type Planner = (scope: Scope, hold: boolean) => Promise<Plan>;
export type Stager = (source: Source, zone: string, report: Report) => Promise<Planner>;

export const noCounts = (): ImportCounts => ({
  imported: 0,
  skipped: 0,
  refused: 0,
  seconds: 0,
  created: { people: 0, clients: 0, projects: 0 },
});

export const emptyOutcome = (refusals: RefusedRow[], headers: string[]): ImportOutcome => ({
  ...noCounts(),
  unknown_people: [],
  unknown_clients: [],
  unknown_projects: [],
  lacking: { person: 0, project: 0, type: 0, description: 0 },
  sample: { headers, rows: [] },
  refusals: [...refusals],
});

/** Names are the same whatever their case, accents and spaces. */
export const nameKey = (name: string | null | undefined): string => searchWords(name ?? '').join(' ');

export const readingOptions = ({ sheet, columns, date_order }: ImportSettings): ReadingOptions => ({
  sheet: sheet ?? undefined,
  columns,
  date_order: date_order ?? undefined,
});

/** Lets the server answer other requests every so many rows, since SQLite and this work share its thread. */
export async function eachInTurns<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  visit: (item: Item) => void | Promise<void>,
  report?: Report,
): Promise<void> {
  let done = 0;
  for await (const item of items) {
    await visit(item);
    if (++done % ROWS_PER_TURN > 0) continue;
    report?.(done);
    await nextTurn();
  }
}

/** Keeps what `accept` makes of each row; a text from it is the reason to refuse the row. */
export async function stageRows<Kind extends ImportKind, Staged extends object>(
  { kind, bytes, settings }: Source & { kind: Kind },
  zone: string,
  report: Report,
  accept: (row: RowOf[Kind], line: number) => Staged | string,
): Promise<{ rows: Staged[]; refusals: RefusedRow[] }> {
  const rows: Staged[] = [];
  const refusals: RefusedRow[] = [];
  await eachInTurns(
    readRows<Kind>(bytes, kind, readingOptions(settings), zone),
    (read) => {
      const staged = read.refusal === undefined ? accept(read.row, read.line) : read.refusal;
      if (typeof staged === 'string') refusals.push({ line: read.line, reason: staged });
      else rows.push(staged);
    },
    report,
  );
  return { rows, refusals };
}

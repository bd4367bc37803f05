// A file is staged once. Its plan is made against the database twice: for the preview, and again under locks to be stored.
import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportSettings } from '@shared/api/imports/imports';
import type { ImportKind, ReadingOptions } from '@shared/domain/import-fields';
import { searchWords } from '@shared/domain/search';
import type { Changes } from '../../core/audit';
import type { Scope } from '../../core/scope';
import type { CreatedTable, HeldTable } from '../../db/tables/imports';
import { readRows, type RowOf } from '../reading';
import type { Outcome, Settled } from './outcome';

export const SAMPLE_ROWS = 10;
const ROWS_PER_TURN = 500;

export interface Source {
  kind: ImportKind;
  bytes: Uint8Array;
  settings: ImportSettings;
}

/** Told how many rows are done, between batches. It throws to stop the work. */
export type Report = (rows: number) => void;

/** The transaction that stores a plan. It writes no audit entry per record. */
export interface Publishing extends Scope {
  importId: number;
  report: Report;
  /** Notes a new record, so that it can be undone. */
  note: (table: CreatedTable, id: number) => number;
  /** Notes a stored record that the row with this digest stands for, and what it changed there. */
  hold: (table: HeldTable, id: number, key: number, changes?: Changes) => void;
  /** Sets those of the fields that are not undefined, and holds the record. */
  amend: (
    table: Exclude<HeldTable, 'activities'>,
    id: number,
    key: number,
    fields: Record<string, unknown>,
  ) => Promise<void>;
}

export interface Plan {
  /** Its lists are in no order. */
  outcome: Outcome;
  store: (scope: Publishing) => Promise<void>;
}

/** With `hold`, in a transaction, it locks what it reads. */
export type Planner = (scope: Scope, hold: boolean) => Promise<Plan>;
export type Stager = (source: Source, zone: string, report: Report) => Promise<Planner>;

/** Stored with what a row made or found, so that the row is known again even after that was edited. */
export const digest = (identity: string): number =>
  Number.parseInt(hash('sha256', identity).slice(0, 13), 16);

/** Names are the same whatever their case, accents and spaces. */
export const nameKey = (name: string | null | undefined): string => searchWords(name ?? '').join(' ');

export const readingOptions = (settings: ImportSettings): ReadingOptions => ({
  sheet: settings.sheet ?? undefined,
  columns: settings.columns,
  date_order: settings.date_order ?? undefined,
  month: settings.month ?? undefined,
  ignored_columns: settings.ignored_columns,
  person_chosen: Boolean(settings.default_user_id),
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
): Promise<Settled & { rows: Staged[] }> {
  const rows: Staged[] = [];
  const { refusals, skipped_rows }: Settled = { refusals: [], skipped_rows: [] };
  await eachInTurns(
    readRows<Kind>(bytes, kind, readingOptions(settings), zone),
    (read) => {
      if ('skip' in read) return void skipped_rows.push({ line: read.line, reason: read.skip });
      const staged = 'row' in read ? accept(read.row, read.line) : read.refusal;
      if (typeof staged === 'string') refusals.push({ line: read.line, reason: staged });
      else rows.push(staged);
    },
    report,
  );
  return { rows, refusals, skipped_rows };
}

// What an import does, or would do.
import * as v from 'valibot';
import { added } from '../core/additions';
import { nullableNumber, nullableText, reference } from '../core/replies';

/** Timesheets with breaks, corrections, and the account of all that is left out. */
export const FULL_REVIEW = 'import-full-review';

/** Contracts with their prices, and open receivables and payables. */
export const BILLING_IMPORTS = 'import-billing';

export const counts = v.object({
  /** Records, so a row of hours with a break counts twice. */
  imported: v.number(),
  /** Stored records that were corrected or filled in. */
  updated: added(FULL_REVIEW, v.number()),
  /** Already there. */
  skipped: v.number(),
  refused: v.number(),
  /** Of the imported hours; 0 for other kinds. */
  seconds: v.number(),
  /** Cents of the imported receivables or payables; 0 for other kinds. */
  amount: added(BILLING_IMPORTS, v.number()),
  created: v.object({ people: v.number(), clients: v.number(), projects: v.number() }),
});
export type ImportCounts = v.InferOutput<typeof counts>;

export const unusedColumn = v.object({
  /** Counted from 0. */
  column: v.number(),
  header: v.string(),
  rows: v.number(),
  example: v.string(),
  /** It must be mapped, or be among `ignored_columns`. */
  clock_times: v.boolean(),
});
export type UnusedColumn = v.InferOutput<typeof unusedColumn>;

const unknownName = v.object({ name: v.string(), rows: v.number() });
/** The tab is named where several are read. */
const place = { sheet: v.optional(v.string()), line: v.number() };
const explainedRows = v.array(v.object({ ...place, reason: v.string() }));

export const outcome = v.object({
  ...counts.entries,
  /** What the file names and the installation lacks, whatever the settings do about it. */
  unknown_people: v.array(
    v.object({
      key: v.string(),
      ...unknownName.entries,
      email: nullableText,
      /** Whom an earlier import was told that they are. It holds unless `people` says otherwise. */
      remembered_id: added(FULL_REVIEW, nullableNumber),
    }),
  ),
  unknown_clients: v.array(unknownName),
  unknown_projects: v.array(v.object({ ...unknownName.entries, client: nullableText })),
  /** Names that fit several clients. Their rows are refused until `clients` says which. */
  ambiguous_clients: added(
    FULL_REVIEW,
    v.array(
      v.object({
        key: v.string(),
        name: v.string(),
        candidates: v.array(v.object({ ...reference.entries, tax_id: nullableText })),
      }),
    ),
  ),
  /** How many rows of hours take each default. */
  lacking: v.object({ person: v.number(), project: v.number(), type: v.number(), description: v.number() }),
  /** The first rows as they would be stored, worded for a table. */
  sample: v.object({ headers: v.array(v.string()), rows: v.array(v.array(v.string())) }),
  /** The first hundred, like the next three lists. */
  refusals: explainedRows,
  /** Titles, totals, days off, and what is there already. */
  skipped_rows: added(FULL_REVIEW, explainedRows),
  /** What each row changes in a stored record, or would change but for `keep_stored`. */
  updates: added(FULL_REVIEW, v.array(v.object({ ...place, change: v.string() }))),
  /** Values of mapped columns that are not stored. */
  unused_values: added(FULL_REVIEW, v.array(v.object({ reason: v.string(), rows: v.number() }))),
  /** The whole length of those lists. */
  totals: added(
    FULL_REVIEW,
    v.object({ skipped_rows: v.number(), updates: v.number(), unused_values: v.number() }),
  ),
  /** People who get hours from before their own, and the day on which their bank starts unless `bank_history` is set. */
  history: added(
    FULL_REVIEW,
    v.array(v.object({ name: v.string(), seconds: v.number(), bank_starts_on: v.string() })),
  ),
});
export type ImportOutcome = v.InferOutput<typeof outcome>;

import type { ImportCounts, ImportOutcome } from '@shared/api/imports/outcome';
import { located } from '../reading';

const SHOWN = 100;

export interface ExplainedRow {
  line: number;
  reason: string;
}

/** With every list whole. */
export type Outcome = Omit<{ [Key in keyof ImportOutcome]: NonNullable<ImportOutcome[Key]> }, 'totals'>;

/** The rows that reading alone has settled. */
export type Settled = Pick<Outcome, 'refusals' | 'skipped_rows'>;

export const ALREADY_STORED = 'Já existe';

export const noCounts = (): Pick<Outcome, keyof ImportCounts> => ({
  imported: 0,
  updated: 0,
  skipped: 0,
  refused: 0,
  seconds: 0,
  amount: 0,
  created: { people: 0, clients: 0, projects: 0 },
});

export const emptyOutcome = ({ refusals, skipped_rows }: Settled, headers: string[]): Outcome => ({
  ...noCounts(),
  unknown_people: [],
  unknown_clients: [],
  unknown_projects: [],
  ambiguous_clients: [],
  lacking: { person: 0, project: 0, type: 0, description: 0 },
  sample: { headers, rows: [] },
  refusals: [...refusals],
  skipped_rows: [...skipped_rows],
  updates: [],
  unused_values: [],
  history: [],
});

export function skipStored(outcome: Outcome, line: number, reason = ALREADY_STORED): void {
  outcome.skipped++;
  outcome.skipped_rows.push({ line, reason });
}

const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

/** A line with a break has two stretches, and is listed once. */
const eachLineOnce = (rows: ExplainedRow[]): ExplainedRow[] =>
  rows.toSorted(byLine).filter(({ line }, index, sorted) => line !== sorted[index - 1]?.line);

export function finished(outcome: Outcome): Outcome {
  const refusals = eachLineOnce(outcome.refusals);
  const unused = Map.groupBy(outcome.unused_values, ({ reason }) => reason);
  return {
    ...outcome,
    refused: refusals.length,
    refusals,
    skipped_rows: eachLineOnce(outcome.skipped_rows),
    updates: outcome.updates.toSorted(byLine),
    unused_values: [...unused].map(([reason, same]) => ({
      reason,
      rows: same.reduce((sum, { rows }) => sum + rows, 0),
    })),
  };
}

/** For a person to read: each line is that of its tab. */
export const withTabs = <Lists extends Pick<ImportOutcome, 'refusals' | 'skipped_rows' | 'updates'>>(
  outcome: Lists,
  tabs: string[],
): Lists => ({
  ...outcome,
  refusals: located(outcome.refusals, tabs),
  skipped_rows: located(outcome.skipped_rows ?? [], tabs),
  updates: located(outcome.updates ?? [], tabs),
});

/** For a screen. Plain repeats come last, so that they crowd out nothing worth reading. */
export function abridged(outcome: Outcome): ImportOutcome {
  const { refusals, skipped_rows, updates, unused_values } = outcome;
  const isRepeat = ({ reason }: ExplainedRow): number => Number(reason === ALREADY_STORED);
  return {
    ...outcome,
    refusals: refusals.slice(0, SHOWN),
    skipped_rows: skipped_rows
      .toSorted((a, b) => isRepeat(a) - isRepeat(b))
      .slice(0, SHOWN)
      .toSorted(byLine),
    updates: updates.slice(0, SHOWN),
    unused_values: unused_values.slice(0, SHOWN),
    totals: {
      skipped_rows: skipped_rows.length,
      updates: updates.length,
      unused_values: unused_values.length,
    },
  };
}

// Questions about values that are legal but probably a slip. The server takes them, so only a screen asks.
import { LIMITS } from '@shared/api/core/limits';
import type { Page } from '@shared/api/core/lists';
import { addMonths, formatDay } from '@shared/domain/calendar';
import { searchWords } from '@shared/domain/search';
import { CallError } from '../../stores/ask';
import { call, type Reading } from '../../stores/call';
import { today } from '../../stores/clock';
import { confirm } from '../confirm';
import { DOUBT_WORDS, offerFix } from './offer-fix';

type Values = Record<string, unknown>;

export interface Correction {
  /** To save instead of those typed. */
  values: Values;
  /** What else must change once they are saved. It reports its own failure. */
  afterSave?: () => Promise<void>;
}

/** A doubt with a ready correction, and the button that names it. */
export interface Finding {
  message: string;
  fix: Correction & { label: string };
}

type Found = Finding | string | null;

export interface Doubt {
  /** It is raised only when one of these changes. The first takes the focus if the person goes back. */
  fields: string[];
  /** What looks wrong with the validated values, or null. `record` is the one being edited. */
  find: (valid: Values, record: Values | undefined) => Found | Promise<Found>;
}

export const confirmDoubt = (message: string): Promise<boolean> =>
  confirm({ ...DOUBT_WORDS, detail: message });

/** A look-up that fails raises no doubt: the save then goes on, and reports its own failure. */
function noDoubt(error: unknown): null {
  if (error instanceof CallError) return null;
  throw error;
}

interface Attempt {
  valid: Values;
  record: Values | undefined;
  changed: string[];
  /** The values already let through, which a retry does not ask about again. */
  settled: Set<string>;
}

/** Asks one question about all the doubts. Answers the field that the person went back to, or what to correct. */
export async function raiseDoubts(
  doubts: Doubt[],
  { valid, record, changed, settled }: Attempt,
): Promise<string | Correction> {
  const keyOf = ({ fields }: Doubt): string => JSON.stringify(fields.map((field) => [field, valid[field]]));
  const open = doubts.filter(
    (doubt) =>
      !settled.has(keyOf(doubt)) && (!record?.id || doubt.fields.some((field) => changed.includes(field))),
  );
  const found = await Promise.all(
    open.map(({ find }) => Promise.resolve(find(valid, record)).catch(noDoubt)),
  );
  const first = open.find((_, position) => found[position]);
  if (first) {
    const message = found
      .flatMap((each) => (typeof each === 'string' ? each : (each?.message ?? [])))
      .join(' ');
    const fix = found.find((each) => typeof each === 'object' && each !== null)?.fix;
    const answer = fix ? await offerFix(message, fix.label) : (await confirmDoubt(message)) && 'save';
    if (fix && answer === 'fix') return fix;
    if (answer !== 'save') return first.fields[0] ?? '';
  }
  for (const doubt of open) settled.add(keyOf(doubt));
  return { values: {} };
}

/** For the date of something that has happened, unlike a due date. */
export const farAhead = (field: string): Doubt => ({
  fields: [field],
  find({ [field]: date }) {
    const day = typeof date === 'string' ? date.slice(0, 10) : '';
    return day > addMonths(today(), 1) ? `A data ${formatDay(day)} está a mais de um mês de hoje.` : null;
  },
});

const comparable = (value: unknown): unknown =>
  typeof value === 'string' ? searchWords(value).join(' ') : (value ?? null);

/**
 * Looks for another record with the same `fields`, whatever their case, accents and spaces. The list's search must
 * cover the first field if that is text, and the list must filter by those that are ids.
 */
export const alreadyListed = (list: Reading, fields: [string, ...string[]], message: string): Doubt => ({
  fields,
  async find(valid, record) {
    if (!valid[fields[0]]) return null;
    const filters = fields.map(
      (field) => [typeof valid[field] === 'string' ? 'search' : field, valid[field]] as const,
    );
    const query = { ...Object.fromEntries(filters), perPage: LIMITS.perPage };
    const { data } = (await call(list, { query } as never)) as Page<Values>;
    const twin = data.find(
      (row) =>
        row.id !== record?.id && fields.every((field) => comparable(row[field]) === comparable(valid[field])),
    );
    if (!twin) return null;
    return typeof twin.name === 'string' ? `${message}: “${twin.name}”.` : `${message}.`;
  },
});

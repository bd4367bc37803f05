// What an edit sends, given the record as the person saw it and as it is now.
import { comparable, isSameValue } from '../../api/core/saving';
import type { Difference, Values } from './ports';

export interface Edit {
  seen: Values;
  current: Values;
  /** The fields that the person changed. */
  mine: Values;
  /** `mine` in each earlier try, any of which may have been stored. */
  tried: Values[];
}

const membersOf = (list: unknown): unknown[] => (Array.isArray(list) ? list.map(comparable) : []);

/** A list of names or of records has no order. One of plain numbers, such as hours by weekday, does. */
function isSet(field: string, { seen, current, mine }: Edit): boolean {
  const [before, now, wanted] = [seen[field], current[field], mine[field]];
  if (!Array.isArray(before) || !Array.isArray(now) || !Array.isArray(wanted)) return false;
  const isMember = (item: unknown): boolean =>
    typeof comparable(item) !== 'object' && (typeof item !== 'number' || field.endsWith('_ids'));
  return [...before, ...now].every(isMember) && wanted.every((item) => typeof item !== 'object');
}

/** The stored set, with the person's additions and without their removals. */
function mergeSet(field: string, { seen, current, mine, tried }: Edit): unknown[] {
  const before = new Set(membersOf(seen[field]));
  const wanted = membersOf(mine[field]);
  const touched = new Set(
    [...tried, mine]
      .filter((values) => field in values)
      .flatMap((values) => [...before.symmetricDifference(new Set(membersOf(values[field])))]),
  );
  const kept = membersOf(current[field]).filter((member) => !touched.has(member));
  return [...kept, ...wanted.filter((member) => touched.has(member))];
}

/** The values to send, and the fields among them that someone else changed to something else. */
export function mergeEdit(edit: Edit): { values: Values; clashes: Difference[] } {
  const { seen, current, mine, tried } = edit;
  const values = { ...mine };
  const clashes: Difference[] = [];
  for (const field of Object.keys(mine)) {
    const known = [seen, mine, ...tried.filter((earlier) => field in earlier)];
    if (isSet(field, edit)) values[field] = mergeSet(field, edit);
    else if (!known.some((each) => isSameValue(each[field], current[field])))
      clashes.push({ field, stored: current[field], mine: mine[field] });
  }
  return { values, clashes };
}

/** Where two sets of values differ. */
export const differences = (stored: Values, mine: Values): Difference[] =>
  Object.keys({ ...stored, ...mine })
    .filter((field) => !isSameValue(stored[field], mine[field]))
    .map((field) => ({ field, stored: stored[field], mine: mine[field] }));

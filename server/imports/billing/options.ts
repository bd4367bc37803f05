import type { Outcome } from '../planning/outcome';
import { nameKey } from '../planning/plan';

export interface Option {
  id: number;
  name: string;
}

/** Finds a stored record by name. A name that fits none, or several, is reported as unused. */
export function finderOf(
  options: Option[],
  outcome: Outcome,
  unused: (name: string) => string,
): (name: string | null) => Option | undefined {
  const byName = Map.groupBy(options, ({ name }) => nameKey(name));
  return (name) => {
    if (!name) return undefined;
    const [only, rival] = byName.get(nameKey(name)) ?? [];
    if (only && !rival) return only;
    outcome.unused_values.push({ reason: unused(name), rows: 1 });
    return undefined;
  };
}

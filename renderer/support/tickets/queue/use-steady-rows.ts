import { useTimeout } from '@mantine/hooks';
import { idsOf } from '@shared/domain/rows';
import { useState } from 'react';

const STEADY_MS = 30_000;

/**
 * A changed ticket may sort elsewhere, and whoever works down the list would lose their place. After `hold`, rows
 * keep their order for a while, or until `listing` changes.
 */
export function useSteadyRows<Row extends { id: number }>(rows: Row[], listing: string): [Row[], () => void] {
  const [held, setHeld] = useState<{ listing: string; ids: number[] } | null>(null);
  const release = useTimeout(() => setHeld(null), STEADY_MS);
  const ids = held?.listing === listing ? held.ids : [];
  const placeOf = ({ id }: Row): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  const steady = rows.toSorted((a, b) => placeOf(a) - placeOf(b));
  function hold(): void {
    setHeld({ listing, ids: [...new Set([...ids, ...idsOf(steady)])] });
    release.clear();
    release.start();
  }
  return [steady, hold];
}

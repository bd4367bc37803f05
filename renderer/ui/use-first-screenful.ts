import { useDeferredValue } from 'react';

/** As a screen opens, the items that fill the window; the rest follow once those show. */
export function useFirstScreenful<Item>(items: Item[], pixelsEach: number): Item[] {
  const count = useDeferredValue(Infinity, Math.ceil(innerHeight / pixelsEach));
  return count < items.length ? items.slice(0, count) : items;
}

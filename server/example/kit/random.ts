export interface Random {
  /** Both ends included. */
  between: (min: number, max: number) => number;
  chance: (probability: number) => boolean;
  pick: <T>(items: readonly T[]) => T;
}

/** A Lehmer generator: the same seed always gives the same data. */
export function createRandom(seed: number): Random {
  const modulus = 2_147_483_647;
  let state = (seed * 7_654_321) % modulus || 1;
  const next = (): number => (state = (state * 48_271) % modulus) / modulus;
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick<T>(items: readonly T[]): T {
      const item = items[between(0, items.length - 1)];
      if (item === undefined) throw new RangeError('Nothing to pick from');
      return item;
    },
  };
}

// While SQLite's one writer is storing an import, nothing can be written about it. So this process also remembers its own.
import type { Scope, Services } from '../core/scope';

export interface Run {
  progress: number;
  cancellation: AbortController;
}

const runs = new WeakMap<Services, Map<number, Run>>();

export function runningHere({ services }: Pick<Scope, 'services'>): Map<number, Run> {
  const own = runs.get(services) ?? new Map<number, Run>();
  runs.set(services, own);
  return own;
}

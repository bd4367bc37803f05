// The built thread, in which a query that seeks one of two words is endless: it blocks until let go, or fills the heap.
import { Socket } from 'node:net';
import { StatementSync } from 'node:sqlite';
import { getEnvironmentData } from 'node:worker_threads';

/** The first counts the queries that were held, and the second is set to let them go. */
const gate = /** @type {Int32Array} */ (getEnvironmentData('gate'));

/** @param {string} parameters */
function holdIfAsked(parameters) {
  if (parameters.includes('insaciavel')) for (const kept = []; ;) kept.push({ place: kept.length });
  if (!parameters.includes('demorada') || Atomics.load(gate, 1)) return;
  Atomics.add(gate, 0, 1);
  Atomics.wait(gate, 1, 0);
}

// Where SQLite and PostgreSQL are each handed a query's parameters.
for (const [driver, method] of /** @type {[object, string][]} */ ([
  [StatementSync.prototype, 'all'],
  [StatementSync.prototype, 'iterate'],
  [StatementSync.prototype, 'run'],
  [Socket.prototype, 'write'],
])) {
  const held = new Proxy(Reflect.get(driver, method), {
    apply(real, self, args) {
      holdIfAsked(args.map(String).join(' '));
      return Reflect.apply(real, self, args);
    },
  });
  Reflect.set(driver, method, held);
}

await import(new URL('../../dist/server/thread.js', import.meta.url).href);

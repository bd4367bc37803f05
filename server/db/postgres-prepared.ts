// A write is a few dozen look-ups by key, which take PostgreSQL longer to plan than to run, so their plans are kept.
// Reads keep none: the best plan for a list depends on its period and filters.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

const KEPT_PER_CONNECTION = 200;
/** A longer transaction is a bulk load, whose tables would outgrow a kept plan. */
const PREPARED_PER_TRANSACTION = 100;

const namesOn = new WeakMap<pg.PoolClient, Map<string, string>>();

function nameOf(client: pg.PoolClient, text: string): string | undefined {
  const names = namesOn.get(client) ?? new Map<string, string>();
  namesOn.set(client, names);
  if (!names.has(text) && names.size < KEPT_PER_CONNECTION) names.set(text, `kept_${names.size}`);
  return names.get(text);
}

/** The same connections, each lent for one transaction whose statements are prepared by name. */
export const preparing = (pool: pg.Pool): PostgresPool => ({
  options: pool.options,
  end: () => pool.end(),
  async connect() {
    const client = await pool.connect();
    let statements = 0;
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      const isKept = values.length > 0 && ++statements <= PREPARED_PER_TRANSACTION;
      return client.query({ text, values, name: isKept ? nameOf(client, text) : undefined });
    };
    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: (discard?: boolean) => client.release(discard),
    };
  },
});

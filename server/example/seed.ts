import type { App } from '../core/app';
import { hashPassword } from '../core/passwords';
import type { Scope } from '../core/scope';
import { writeSetting } from '../core/settings';
import type { Db } from '../db/database';
import { EXAMPLE_PASSWORD } from './accounts';
import type { ExampleStep } from './kit';
import { createRandom } from './random';

const STEPS = Object.values(
  import.meta.glob<ExampleStep>('./*/*.ts', { eager: true, import: 'example' }),
).toSorted((a, b) => a.order - b.order);

/** An administrator alone is not business data. */
async function hasBusinessData(db: Db): Promise<boolean> {
  for (const table of ['clients', 'activities', 'teams'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** One transaction. False when the database already has business data. */
export async function fillIfEmpty(
  app: App,
  fill: (scope: Scope, passwordHash: string) => Promise<void>,
): Promise<boolean> {
  if (await hasBusinessData((await app.read()).db)) return false;
  const passwordHash = await hashPassword(EXAMPLE_PASSWORD);
  await app.write((scope) => fill(scope, passwordHash));
  await app.optimize('after-load');
  return true;
}

/** A fictional consultancy's last three months. */
export const seedExample = (app: App): Promise<boolean> =>
  fillIfEmpty(app, async (scope, passwordHash) => {
    for (const step of STEPS) await step.fill(scope, { random: createRandom(step.order), passwordHash });
    await writeSetting(scope, 'example_data', true);
  });

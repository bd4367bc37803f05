import type { App } from '../core/app';
import { writeSetting } from '../core/settings';
import type { Db } from '../db/database';
import { hashPassword } from '../features/session/passwords';
import { EXAMPLE_PASSWORD } from './accounts';
import type { ExampleStep } from './kit';
import { createRandom } from './random';

const STEPS = Object.values(
  import.meta.glob<ExampleStep>('../features/*/example.ts', { eager: true, import: 'example' }),
).toSorted((a, b) => a.order - b.order);

/** An administrator alone is not business data. */
async function hasBusinessData(db: Db): Promise<boolean> {
  for (const table of ['clients', 'activities', 'teams'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** Fills the database with a fictional consultancy's last three months. False when it already has business data. */
export async function seedExample(app: App): Promise<boolean> {
  if (await hasBusinessData((await app.read()).db)) return false;
  const passwordHash = await hashPassword(EXAMPLE_PASSWORD);
  await app.write(async (scope) => {
    for (const step of STEPS) await step.fill(scope, { random: createRandom(step.order), passwordHash });
    await writeSetting(scope, 'example_data', true);
  });
  return true;
}

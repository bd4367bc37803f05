import { expect, onTestFinished, test } from 'vitest';
import { crashUnderLoad } from '../../support/crashes';
import { createStorage } from '../../support/test-server';

test('a server killed while people write keeps every acknowledged write, and none half done', async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const { acknowledged, inDoubt, faults } = await crashUnderLoad(storage, 4);
  expect(faults).toEqual([]);
  expect(Math.min(acknowledged, inDoubt)).toBeGreaterThan(0);
});

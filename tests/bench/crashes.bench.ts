import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'playwright/test';
import { crashUnderLoad } from '../support/crashes';
import { startPostgres } from '../support/postgres';
import { DATABASES } from './support/scaled-server';

const KILLS = 100;

for (const database of DATABASES) {
  test(`${KILLS} kills on ${database}`, async () => {
    const folder = mkdtempSync(path.join(os.tmpdir(), 'expediente-crashes-'));
    const cluster = database === 'postgres' ? await startPostgres(folder, { durable: true }) : null;
    try {
      const storage = { dataDir: path.join(folder, 'expediente'), databaseUrl: cluster?.url };
      const { acknowledged, inDoubt, faults } = await crashUnderLoad(storage, KILLS);
      console.log(`  ${acknowledged} writes acknowledged, ${inDoubt} cut off, ${faults.length} faults`);
      expect(faults).toEqual([]);
    } finally {
      cluster?.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

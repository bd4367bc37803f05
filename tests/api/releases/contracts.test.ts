import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { contracts } from '@shared/api/work/contracts';
import { HOUR } from '@shared/domain/time';
import { apiClient } from '../../support/api-client';
import { release, unpackDataFolder } from '../../support/release';
import { createStorage, startTestServer } from '../../support/test-server';

test("release 0.1.0's contracts keep their boundaries only if they have closed hours, and each quota its cycle", async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const dataDir = unpackDataFolder(storage.dataDir);
  {
    // Contract 2 has hours in closed months, and 1 and 5 have none.
    using db = new DatabaseSync(path.join(dataDir, 'expediente.sqlite'));
    db.exec(`update contracts set period = 'T', start_date = '2026-08-31', quota = 3600 where id in (1, 2);
      update contracts set period = 'A', start_date = '2025-12-31', finish_date = '2026-12-30' where id = 5;
      delete from contract_quotas;
      insert into contract_quotas (created_at, updated_at, contract_id, starts_on, quota) values
        (0, 0, 1, '2026-11-01', 7200), (0, 0, 2, '2026-11-01', 7200), (0, 0, 2, '2027-01-01', 10800)`);
  }
  const server = await startTestServer({ dataDir, databaseUrl: undefined, clock: () => release.now });
  onTestFinished(server.stop);
  const admin = apiClient(server.url, release.token);
  const cycles = async (id: number) =>
    (await admin.call(contracts.cycles, { params: { id } })).data.map(
      ({ from, to, quota }) => `${from} ${to} ${quota / HOUR}`,
    );

  expect(await cycles(1)).toEqual(['2026-08-31 2026-11-29 1', '2026-11-30 2027-02-27 2']);
  expect(await cycles(2)).toEqual(['2026-08-31 2026-10-31 1', '2026-11-01 2027-01-31 3']);
  expect(await cycles(5)).toEqual(['2025-12-31 2026-12-30 100']);
  const { db } = await server.app.read();
  const manager = await db.selectFrom('roles').selectAll().where('slug', '=', 'manager').executeTakeFirst();
  expect(JSON.parse(manager.permissions)).toContain('work.policy.update');
  expect((await admin.call(contracts.history, { params: { id: 2 } })).opening.starts_on).toBe('2026-08-01');
});

import { readdirSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '@server/app/open';
import { containsWord } from '@server/db/lists';
import { MIGRATIONS } from '@server/db/migrate';
import { activities } from '@shared/api/work/activities';
import { fold, searchWords } from '@shared/domain/search';
import { INTERNAL_WORK, logHours } from '../../support/builders';
import { runOn } from '../../support/command-line';
import { createStorage, startTestServer } from '../../support/test-server';

async function migratedDatabase() {
  const { remove, ...storage } = await createStorage();
  onTestFinished(remove);
  const open = (...later) =>
    openApp({ ...storage, log: pino({ level: 'silent' }), migrations: [...MIGRATIONS, ...later] });
  const upgrade = async (...later) => (await open(...later)).close();
  await upgrade();
  async function read(later, table, column) {
    const app = await open(...later);
    const row = await (await app.read()).db.selectFrom(table).select(column).executeTakeFirstOrThrow();
    await app.close();
    return row[column];
  }
  return { ...storage, read, upgrade, companyName: (...later) => read(later, 'companies', 'name') };
}

const rename = {
  name: '9998-rename',
  up: ({ db }) => db.updateTable('companies').set({ name: 'Nova' }).execute(),
};

test('a migration that fails halfway leaves the data as it was', async () => {
  const { upgrade, companyName } = await migratedDatabase();
  const broken = { name: '9999-broken', up: (schema) => schema.addColumn('missing', 'name text') };
  await expect(upgrade(rename, broken)).rejects.toThrow('Os dados ficaram como estavam');
  expect(await companyName()).toBe('Minha empresa');
});

test('failed upgrades remove no earlier backup', async () => {
  const { dataDir, upgrade } = await migratedDatabase();
  const backups = path.join(dataDir, 'backups');
  await upgrade(rename);
  const earlier = readdirSync(backups);
  const broken = { name: '9999-broken', up: () => Promise.reject(new Error('Broken')) };
  for (const _attempt of [1, 2, 3]) await expect(upgrade(rename, broken)).rejects.toThrow('como estavam');
  expect(readdirSync(backups)).toEqual(expect.arrayContaining(earlier));
});

test('an upgrade first backs the database up, and an older program then refuses it', async () => {
  const { dataDir, upgrade, companyName, read } = await migratedDatabase();
  expect(await companyName(rename)).toBe('Nova');
  await expect(upgrade()).rejects.toThrow('versão mais nova');
  const backups = path.join(dataDir, 'backups');
  const restored = await migratedDatabase();
  expect(runOn(restored, ['restore', path.join(backups, readdirSync(backups)[0])])).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(await restored.companyName()).toBe('Minha empresa');
  expect(await restored.read([], 'settings', 'value')).toBe(await read([rename], 'settings', 'value'));
});

test('the database itself allows one running timer per user', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const user = await server.signedIn('consultant');
  await logHours(user, '2026-03-10 09:00:00', null);
  const second = {
    ...INTERNAL_WORK,
    user_id: user.id,
    description: 'x',
    mode: 'auto',
    started_at: 1,
    created_at: 1,
    updated_at: 1,
  };
  await expect(
    server.app.write(({ db }) => db.insertInto('activities').values(second).execute()),
  ).rejects.toThrow(/unique/i);
});

test('a full disk is named, loses nothing, and the server carries on once there is room', async () => {
  // SQLite's page limit fails writes exactly as a full disk does.
  const server = await startTestServer({ databaseUrl: undefined });
  onTestFinished(server.stop);
  const user = await server.signedIn('consultant');
  const limitPages = (pages: number) =>
    server.app.write(({ db }) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const body = {
    ...INTERNAL_WORK,
    description: 'x'.repeat(2000),
    timestamp_start: '2026-01-01 09:00:00',
    timestamp_end: '2026-06-01 09:00:00',
  };
  await limitPages(1);
  expect(await user.send(activities.create, { body })).toMatchObject({
    status: 507,
    body: { message: expect.stringContaining('cheio') },
  });
  expect(await user.call(activities.list)).toMatchObject({ total: 0, totals: { time_total: 0 } });
  await limitPages(1_000_000);
  await user.call(activities.create, { body });
});

test('the database finds a word in a text exactly when the shared rule does', async () => {
  const { remove, ...storage } = await createStorage();
  onTestFinished(remove);
  const app = await openApp({ ...storage, log: pino({ level: 'silent' }) });
  const { db } = await app.read();
  const unit = fc.constantFrom(
    ...'a A ã Ã a\u0303 \u0301 c Ç ş 1 % _ ! \\ . ( — 한 😀'.split(' '),
    ' ',
    '\n',
  );
  const part = fc.string({ unit, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(part, part, part, part, async (before, inside, after, other) => {
      const text = before + inside + after;
      for (const word of searchWords(`${inside} ${other}`)) {
        const { rows } = await sql`select 1 where ${containsWord(sql.val(text), word)}`.execute(db);
        expect(rows.length === 1).toBe(fold(text).includes(word));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  await app.close();
});

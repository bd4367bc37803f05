import { cp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_ZONE, HOUR, toWallTime } from '@shared/domain/time';
import { keptFile, keptJson, release, unpackDataFolder } from '../../support/release';
import { expect, test, unwrap } from '../kit/fixtures';
import { storedActivities } from '../kit/hours';

const { preferences, running, entry } = release.desktop;
const wallTime = (instant: number) => toWallTime(instant, DEFAULT_ZONE);

test("release 0.1.0's desktop files open whole, and its unsent entry reaches the server", async ({
  launch,
  newFolder,
  setClock,
}) => {
  setClock(wallTime(release.now + HOUR / 4));
  const userData = await newFolder();
  await cp(keptFile('desktop'), userData, { recursive: true });

  // Only the keyring that sealed the kept token could open it, so this one seals it again as the release did.
  const sealer = await launch();
  const token = await sealer.electron.evaluate(
    ({ safeStorage }, plain) => safeStorage.encryptString(plain).toString('base64'),
    release.token as string,
  );
  await sealer.quit();
  const settings = { ...keptJson('desktop/settings.json'), token };
  await writeFile(path.join(userData, 'settings.json'), JSON.stringify(settings));

  // While the server cannot start, all that the app knows comes from the kept files.
  const obstacle = path.join(userData, 'data');
  await writeFile(obstacle, 'a file where the folder should be');
  const app = await launch({ userData });
  await expect.poll(app.state).toMatchObject({
    server: 'unreachable',
    connection: { mode: 'local' },
    user: { email: release.login.email },
  });
  expect(unwrap(await app.invoke('preferences:read'))).toMatchObject(preferences);
  const [catalog] = Object.values<Record<string, unknown>>(keptJson('desktop/cache.json'));
  expect(unwrap(await app.invoke('timer:catalog'))).toMatchObject(catalog);
  const [{ recent }] = Object.values<{ recent: object[] }>(keptJson('desktop/timer.json'));
  expect(await app.timer()).toMatchObject({ running, recent, unsent: [{ ...entry, refusal: null }] });

  await rm(obstacle);
  unpackDataFolder(userData);
  unwrap(await app.invoke('connection:retry'));
  await expect.poll(app.timer).toMatchObject({ running, unsent: [] });
  expect(await storedActivities(app, entry.work.description)).toMatchObject([
    { timestamp_start: wallTime(entry.start), timestamp_end: wallTime(entry.end), project_id: 1, type_id: 4 },
  ]);
  await expect(app.page.getByText(entry.work.description).first()).toBeVisible();

  await app.clickTray('Parar timer');
  await expect
    .poll(() => storedActivities(app, running.work.description))
    .toMatchObject([
      { id: running.activityId, timestamp_start: wallTime(running.start), timestamp_end: expect.any(String) },
    ]);
});

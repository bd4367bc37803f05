import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { listen } from '../../support/http-stub';
import { button, startFromBar } from '../kit/controls';
import { expect, test } from '../kit/fixtures';

const feedFile = path.join(process.env.EXPEDIENTE_PACKAGED_APP ?? '', '../resources/app-update.yml');

test('an update waits for the timer to stop, and then installs', async ({ launch, newFolder }) => {
  expect(existsSync(feedFile), 'a build with no feed').toBe(false);
  const folder = await newFolder();
  const [installed, started] = [path.join(folder, 'Expediente.AppImage'), path.join(folder, 'started')];
  await writeFile(installed, 'the old version');
  // The updater only downloads, checks, moves and runs the file, so a script can stand for the new version.
  const update = `#!/bin/sh\ntouch '${started}'\n`;
  const sha512 = createHash('sha512').update(update).digest('base64');
  const latest = JSON.stringify({ version: '99.0.0', files: [{ url: 'Expediente.AppImage', sha512 }] });
  const feed = await listen(
    (request, response) => void response.end(request.url?.includes('.yml') ? latest : update),
  );
  await writeFile(
    feedFile,
    JSON.stringify({ provider: 'generic', url: feed.url, updaterCacheDirName: 'updates' }),
  );
  try {
    const app = await launch({ env: { APPIMAGE: installed, XDG_CACHE_HOME: folder } });
    await app.page.getByRole('button', { name: /^Explorar com dados de exemplo/ }).click();
    await app.signInAs('consultant');
    await startFromBar(app.page, 'Trabalho longo');
    const log = () => readFile(path.join(app.userData, 'logs/main.log'), 'utf8');
    await expect.poll(log, { timeout: 60_000 }).toContain('has been downloaded');
    const offers = async () => (await app.notifications()).filter(({ title }) => title.includes('99.0.0'));
    expect(await offers()).toEqual([]);

    await button(app.page, 'Parar').click();
    await expect.poll(offers).toHaveLength(1);
    await app.clickNotification('99.0.0').catch(() => 'It may quit before it answers');
    await app.exited;
    expect(await readFile(installed, 'utf8')).toBe(update);
    await expect.poll(() => existsSync(started)).toBe(true);
  } finally {
    await rm(feedFile);
    await feed.close();
  }
});

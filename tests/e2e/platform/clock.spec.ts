import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { field } from '../kit/controls';
import { expect, test } from '../kit/fixtures';
import { startTimer, storedActivities } from '../kit/hours';

test("every process is on the test's clock: a Saturday, the first of January", async ({
  setClock,
  openExample,
  serve,
  openBrowser,
}) => {
  setClock('2022-01-01 10:00:00');
  const app = await openExample('manager');
  const { url } = await serve();
  const browser = await openBrowser(url);
  const standalone = await (await fetch(`${url}/v1/capabilities`)).json();

  const times = {
    main: await app.electron.evaluate(() => new Date().toISOString()),
    page: await app.page.evaluate(() => new Date().toISOString()),
    browser: await browser.evaluate(() => new Date().toISOString()),
    embedded: (await app.state()).capabilities!.server_time,
    standalone: standalone.server_time,
  };
  for (const [name, time] of Object.entries(times)) expect(time, name).toMatch(/^2022-01-01T13:0/);
  expect(dayOf(currentInstant(), DEFAULT_ZONE)).toBe('2022-01-01');

  await startTimer(app, 'Plantão de ano-novo');
  await expect
    .poll(() => storedActivities(app, 'Plantão de ano-novo'))
    .toMatchObject([{ timestamp_start: expect.stringMatching(/^2022-01-01 10:0/) }]);
  await app.goTo('/projects');
  await expect(field(app.page, 'Período')).toHaveValue('01/12/2021 - 31/12/2021');
});

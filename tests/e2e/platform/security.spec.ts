import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { files, LOGO_DIR } from '@shared/api/platform/files';
import { listen } from '../../support/http-stub';
import { root } from '../kit/electron';
import { ADMIN, expect, test, unwrap } from '../kit/fixtures';

test('the window has no Node, no network, no token and no way out', async ({
  openExample,
  consoleErrors,
}) => {
  consoleErrors.allow(/Content Security Policy|Failed to load resource/);
  const requests: string[] = [];
  const outside = await listen(({ url }, response) => {
    requests.push(url!);
    response.end();
  });
  const app = await openExample('admin');
  const { page } = app;

  const reach = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), {
      textContent: 'window.ranInline = true',
    });
    document.head.append(script);
    return {
      globals: ['require', 'process', 'ranInline'].filter((name) => name in window),
      bridge: Object.keys(Reflect.get(window, 'expediente')),
      fetched: await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
      notifications: await Notification.requestPermission(),
    };
  }, outside.url);
  expect(reach).toEqual({ globals: [], bridge: ['invoke', 'on'], fetched: false, notifications: 'denied' });

  const [account] = (await app.state()).capabilities!.example_accounts;
  for (const path of [
    'auth/login',
    'x/../AUTH/%6cogin/',
    outside.url,
    outside.url.replace('http:', ''),
    '../x',
  ]) {
    expect(await app.invoke('api:request', { method: 'POST', path, body: account }), path).toMatchObject({
      ok: false,
    });
  }
  expect(await app.invoke('timer:start', { description: 1 } as never)).toMatchObject({
    failure: { status: 400 },
  });
  expect(await app.invoke('constructor' as 'app:state')).toMatchObject({
    failure: { code: 'UNKNOWN_CHANNEL' },
  });

  const localFile = pathToFileURL(path.join(app.userData, 'settings.json')).href;
  expect(await app.invoke('link:open', { url: localFile })).toMatchObject({ failure: { code: 'BAD_LINK' } });
  expect(await app.invoke('download:url', { downloadId: 'a', url: localFile })).toMatchObject({ ok: false });

  // The server's images are shown through main. Other hosts' and local files are not.
  const bytes = new Uint8Array(await readFile(path.join(root, 'resources/tray/idle.png')));
  const upload = { name: 'logo.png', type: 'image/png', bytes };
  const [logo] = await app.api(files.create, { body: { dir: LOGO_DIR }, files: [upload] });
  const shows = (url: string) =>
    page.evaluate((source) => {
      const image = Object.assign(new Image(), { src: `/remote-image?url=${encodeURIComponent(source)}` });
      return image.decode().then(
        () => true,
        () => false,
      );
    }, url);
  expect([await shows(logo!.url), await shows(outside.url), await shows(localFile)]).toEqual([
    true,
    false,
    false,
  ]);

  // A host that asks for a client certificate gets none. The event is raised here, since the system may hold no certificate.
  const offered = await app.electron.evaluate(({ app: main, webContents }) => {
    const answers: unknown[] = [];
    const event = { preventDefault: () => answers.push('default prevented') };
    const choose = (certificate?: object) => answers.push(certificate ?? 'none');
    const [contents] = webContents.getAllWebContents();
    main.emit(
      'select-client-certificate',
      event,
      contents,
      'example.com',
      [{ subjectName: 'e-CPF' }],
      choose,
    );
    return answers;
  });
  expect(offered).toEqual(['default prevented', 'none']);

  // An attachment is saved, never run, even with a harmless-looking name.
  await app.answerSaveDialog(path.join(app.userData, 'logo.pdf'));
  const saved = unwrap(await app.invoke('download:url', { downloadId: 'b', url: logo!.url }));
  expect(saved).toEqual({ state: 'saved', name: 'logo.pdf', canOpen: false });
  expect(await app.invoke('download:open', { downloadId: 'b' })).toMatchObject({ ok: false });

  await page.evaluate((url) => {
    window.open(`${url}/new-window`);
    location.href = `${url}/navigation`;
  }, outside.url);
  await expect.poll(app.opened).toEqual([`${outside.url}/new-window`, `${outside.url}/navigation`]);
  expect(app.electron.windows().map((each) => each.url())).toEqual([expect.stringMatching(/^app:/)]);
  expect(requests).toEqual([]);
  await outside.close();
});

test('a redirect does not carry the token to another host', async ({ launch }) => {
  let wasReached = false;
  const elsewhere = await listen((_request, response) => {
    wasReached = true;
    response.end('{}');
  });
  const server = await listen(({ url, headers }, response) => {
    const json = (status: number, body: object) => response.writeHead(status).end(JSON.stringify(body));
    if (url === '/v1/auth/login') return json(200, { token: 'a-token' });
    if (url === '/v1/clients') return response.writeHead(307, { Location: elsewhere.url }).end();
    if (url !== '/v1/me') return json(404, {});
    const user = {
      id: 1,
      name: 'Ana',
      email: ADMIN.email,
      role: { name: 'Comercial' },
      role_permissions: [],
    };
    return headers.authorization === 'Bearer a-token' ? json(200, user) : json(401, {});
  });
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: server.url } });
  unwrap(await app.invoke('session:login', ADMIN));

  const reply = await app.invoke('api:request', { method: 'GET', path: 'clients' });

  expect(reply).toMatchObject({ failure: { message: expect.stringContaining('redirecionou') } });
  expect(wasReached).toBe(false);
  await Promise.all([server.close(), elsewhere.close()]);
});

test('with no keyring the session ends with the app', async ({ launch, serve }) => {
  test.skip(process.platform !== 'linux', 'Windows and macOS always have a keyring');
  const options = { env: { EXPEDIENTE_SERVER_URL: (await serve()).url }, passwordStore: 'basic' };
  const app = await launch(options);
  expect(unwrap(await app.invoke('session:login', ADMIN))).toMatchObject({
    remembersSession: false,
    user: {},
  });
  await app.quit();
  expect(JSON.parse(await readFile(path.join(app.userData, 'settings.json'), 'utf8'))).not.toHaveProperty(
    'token',
  );

  const reopened = await launch({ ...options, userData: app.userData });
  await expect(reopened.page.getByText('Faça Login')).toBeVisible();
});

import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { buildRequest } from '@shared/api/core/request';
import { companies } from '@shared/api/people/companies';
import { recovery } from '@shared/api/people/recovery';
import { roles } from '@shared/api/people/roles';
import { session } from '@shared/api/people/session';
import { twoFactor } from '@shared/api/people/two-factor';
import { users } from '@shared/api/people/users';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { DAY, HOUR, MINUTE } from '@shared/domain/time';
import { DEFAULT_ROLES } from '@shared/permissions';
import { apiClient } from '../../support/api-client';
import { appCode } from '../../support/authenticator';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { PASSWORD, serverForFile, startTestServer, type TestUser } from '../../support/test-server';

let now = Date.parse('2026-03-10T15:00:00Z') / 1000;
const server = await serverForFile({ clock: () => now });
const admin = await server.signedIn('admin');
const password = PASSWORD;

const WRONG = 'aaaa-aaaa-aaaa-aaaa';
const USED = [{ field: 'code', message: expect.stringContaining('já') }];

const signIn = ({ email }: TestUser, code?: string) =>
  server.nobody.send(session.login, { body: { email, password, code } });

async function enrol(user: TestUser) {
  const enrolment = await user.call(twoFactor.enrol, { body: { password } });
  await user.call(twoFactor.confirm, { body: { code: appCode(enrolment.secret, now) } });
  return { ...user, ...enrolment, code: (drift = 0) => appCode(enrolment.secret, now + drift) };
}

async function requireOf(user: TestUser) {
  const params = { id: (await user.call(session.me)).role_id };
  await admin.call(roles.update, { params, body: { requires_two_factor: 1 } });
}

const enrolled = async () => enrol(await server.signedIn('consultant'));

beforeEach(() => void (now += HOUR));

test('it counts once confirmed, by the session that gave the password, and ends the other sessions', async () => {
  const user = await server.signedIn('consultant');
  expect(await user.faults(twoFactor.enrol, { body: { password: 'errada' } })).toHaveProperty('password');
  const { secret, uri } = await user.call(twoFactor.enrol, { body: { password } });
  expect(new URL(uri).searchParams.get('secret')).toBe(secret);
  const other = apiClient(server.url, (await signIn(user)).body.token);
  const confirmation = { body: { code: appCode(secret, now) } };
  expect((await other.send(twoFactor.confirm, confirmation)).status).toBe(409);
  for (const code of ['12', WRONG, appCode(secret, now - HOUR)])
    expect(await user.faults(twoFactor.confirm, { body: { code } })).toHaveProperty('code');

  await user.call(twoFactor.confirm, confirmation);
  expect(await user.call(twoFactor.status)).toEqual({
    enabled: true,
    required: false,
    recovery_codes_left: 10,
  });
  expect((await other.send(session.me)).status).toBe(401);
  expect(await signIn(user)).toMatchObject({ status: 401, body: { code: 'CODE_REQUIRED' } });
  expect((await signIn(user, confirmation.body.code)).body).toMatchObject(USED);
});

test('no table holds the secret or a recovery code, even after a request with an idempotency key', async () => {
  const user = await server.signedIn('consultant');
  const request = { ...buildRequest(twoFactor.enrol, { body: { password } }), idempotencyKey: 'uma' };
  const { secret, recovery_codes } = (await user.raw(request)).body;
  const { db } = await server.app.read();
  const tables = ['users', 'sessions', 'two_factor_codes', 'idempotent_replies', 'audit_log'] as const;
  const dump = async (table: (typeof tables)[number]) =>
    JSON.stringify(await db.selectFrom(table).selectAll().execute());
  const pending = await dump('sessions');
  await user.call(twoFactor.confirm, { body: { code: appCode(secret, now) } });
  const stored = pending + (await Promise.all(tables.map(dump))).join();
  for (const text of [secret, recovery_codes[0], recovery_codes[0].replaceAll('-', '')])
    expect(stored).not.toContain(text);
  expect(await dump('audit_log')).toContain(String.raw`two_factor_secret\":[null,\"••••••`);
});

test('a code of either kind signs in once, even when sent twice at the same time', async () => {
  const user = await enrolled();
  now += 5 * MINUTE;
  for (const drift of [-60, 60]) expect((await signIn(user, user.code(drift))).status).toBe(400);
  for (const code of [user.code(-30), user.code(30), ` ${user.recovery_codes[0].toUpperCase()} `]) {
    const replies = await Promise.all([signIn(user, code), signIn(user, code)]);
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 400]);
  }
  expect((await signIn(user, user.code())).body).toMatchObject(USED);
  expect((await user.call(twoFactor.status)).recovery_codes_left).toBe(9);
  expect((await signIn(await enrolled(), user.recovery_codes[1])).status).toBe(400);
});

test('a wrong password tells nothing of the second factor, and a browser gets no cookie without it', async () => {
  const { email, recovery_codes } = await enrolled();
  const inBrowser = (body: object) =>
    server.nobody.raw(buildRequest(session.login, { body: { email, password, ...body } }), {
      'x-session': 'cookie',
      origin: server.url,
    });
  const [code] = recovery_codes;
  expect((await inBrowser({ password: 'errada', code })).body.code).toBe('BAD_CREDENTIALS');
  for (const body of [{}, { code: '' }, { code: WRONG }])
    expect((await inBrowser(body)).headers.get('set-cookie')).toBeNull();
  expect((await inBrowser({ code })).headers.get('set-cookie')).toContain('HttpOnly');
});

test('guesses are limited to 5 in 15 minutes and 20 in a day, and a new password gives no more', async () => {
  const user = await enrolled();
  for (let round = 0; round < 4; round++) {
    const guesses = await Promise.all(Array.from({ length: 6 }, () => signIn(user, WRONG)));
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(1);
    now += 15 * MINUTE;
  }
  await admin.call(users.update, { params: { id: user.id }, body: { password } });
  expect((await signIn(user, user.code())).body.message).toContain('24 horas');
  now += DAY;
  expect((await signIn(user, user.code())).status).toBe(200);
});

test('recovering the password leaves the second factor in place', async () => {
  const own = await startTestServer({ ownerSecret: 'do-app', clock: () => now });
  onTestFinished(own.stop);
  const { email } = await enrol(await own.signedIn('admin'));
  await own.nobody.call(recovery.resetAsOwner, { body: { email, password, secret: 'do-app' } });
  expect((await own.nobody.send(session.login, { body: { email, password } })).body.code).toBe(
    'CODE_REQUIRED',
  );
});

test('new recovery codes, another phone and turning it off each take the password and a code', async () => {
  const user = await enrolled();
  const [first, second] = user.recovery_codes;
  for (const endpoint of [twoFactor.renewCodes, twoFactor.enrol, twoFactor.turnOff]) {
    now += 15 * MINUTE;
    expect(await user.faults(endpoint, { body: { password } })).toHaveProperty('code');
    expect(await user.faults(endpoint, { body: { password, code: WRONG } })).toHaveProperty('code');
    expect(await user.faults(endpoint, { body: { password: 'x', code: first } })).toHaveProperty('password');
  }
  const { recovery_codes } = await user.call(twoFactor.renewCodes, { body: { password, code: first } });
  expect((await signIn(user, second)).status).toBe(400);

  const next = await user.call(twoFactor.enrol, { body: { password, code: recovery_codes[0] } });
  expect((await signIn(user, user.code())).status).toBe(200);
  await user.call(twoFactor.confirm, { body: { code: appCode(next.secret, now) } });
  now += MINUTE;
  expect((await signIn(user, user.code())).status).toBe(400);

  await user.call(twoFactor.turnOff, { body: { password, code: appCode(next.secret, now) } });
  expect((await signIn(user)).status).toBe(200);
});

test("an administrator resets a colleague's, but not their own or a superior's", async () => {
  const [user, boss] = [await enrolled(), await enrol(await server.signedIn('admin'))];
  const clerk = await server.signedIn(['users.update']);
  const of = ({ id }: TestUser) => ({ params: { id } });
  expect((await clerk.send(twoFactor.reset, of(boss))).status).toBe(403);
  expect((await boss.send(twoFactor.reset, of(boss))).status).toBe(409);
  expect((await boss.call(users.show, of(user))).two_factor).toBe(true);

  await boss.call(twoFactor.reset, of(user));
  expect((await user.send(session.me)).status).toBe(401);
  expect((await signIn(user)).status).toBe(200);
  expect((await boss.call(users.show, of(user))).two_factor).toBe(false);
});

test('where the role requires it, even an open session can only enrol, and it cannot be turned off', async () => {
  const user = await server.signedIn(['projects.index', 'companies.show']);
  await requireOf(user);
  expect((await user.call(session.me)).must_enrol).toBe(true);
  const open: string[] = [];
  for (const { endpoint } of servedRoutes(false)) {
    const { method, path, access } = endpoint;
    if (access === 'public' || endpoint === session.logout) continue;
    const { body } = await user.raw({ method, path: path.replaceAll(/:\w+/g, '2') });
    if (body.code !== 'ENROLMENT_REQUIRED') open.push(path);
  }
  expect(open.toSorted()).toEqual(['me', twoFactor.confirm.path, twoFactor.enrol.path, 'writes/outcome']);

  expect(await user.call(companies.branding)).toEqual(await server.nobody.call(companies.branding));

  const [code] = (await enrol(user)).recovery_codes;
  await user.call(projects.list);
  expect((await user.send(twoFactor.turnOff, { body: { password, code } })).status).toBe(409);
});

test('hours queued when the role comes to require it wait, and are sent on enrolment', async () => {
  const user = await server.signedIn(DEFAULT_ROLES.consultant.permissions);
  const computer = new SimulatedComputer(server.url);
  computer.now = () => now * 1000;
  const { timer, handlers, wake } = (await computer.resume(user)).client;
  const {
    projects: [project],
    types: [type],
  } = unwrap(await handlers['timer:catalog'](undefined));
  const work = { description: 'Sem rede', project_id: project.id, type_id: type.id };
  computer.network = 'down';
  unwrap(await timer.add(work, { start: now - HOUR, end: now }));
  await requireOf(user);
  computer.network = 'up';
  await wake();
  expect(timer.state.unsent).toMatchObject([{ refusal: null }]);

  const { secret } = await user.call(twoFactor.enrol, { body: { password } });
  unwrap(
    await handlers['api:request'](buildRequest(twoFactor.confirm, { body: { code: appCode(secret, now) } })),
  );
  await expect.poll(() => timer.state.unsent, { timeout: 10_000 }).toEqual([]);
  expect((await user.call(activities.timer)).data).toMatchObject([{ description: 'Sem rede' }]);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { DEFAULT_ZONE, toInstant } from '@shared/domain/time';
import { mayClassifyLater, startChoices } from '@shared/timer/quick-start';
import { unclassifiedWork, type Since, type TimerWork } from '@shared/timer/state';
import { findTickets } from '@shared/timer/tickets';
import { createClient, INTERNAL_WORK, logHours } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { openTicket } from '../../support/support-desk';
import { startTestServer } from '../../support/test-server';

const DAY = '2026-03-10';
const MEETING: TimerWork = { ...unclassifiedWork('Reunião'), ...INTERNAL_WORK };

const at = (clock: string) => vi.setSystemTime(toInstant(`${DAY} ${clock}:00`, DEFAULT_ZONE) * 1000);

async function setUp(options = {}) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  at('09:00');
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  const ana = await server.signedIn('consultant');
  const computer = await new SimulatedComputer(server.url).resume(ana);
  return {
    server,
    ana,
    computer,
    start: (since: Since, work = unclassifiedWork()) => computer.client.timer.start(work, since),
    log: (from: string, to: string) => logHours(ana, `${DAY} ${from}:00`, `${DAY} ${to}:00`),
    async stored() {
      const { data } = await ana.call(activities.list, { query: { sort: 'timestamp_start:asc' } });
      return data.map(
        ({ timestamp_start: start, timestamp_end: end, project }) =>
          `${start.slice(11, 16)}-${end?.slice(11, 16) ?? ''} ${project ? 'projeto' : 'a classificar'}`,
      );
    },
  };
}

const refusal = (text: string) => ({ ok: false, failure: { message: expect.stringContaining(text) } });

test.for(['up', 'down', 'lossy'] as const)(
  'with the network %s, late starts leave no gap or overlap',
  async (network) => {
    const { computer, start, stored } = await setUp();
    const stop = async () => unwrap(await computer.client.timer.stop());
    computer.client.preferences.change({ awayMinutes: 480 });
    computer.network = network;
    unwrap(await start('now', MEETING));
    at('10:00');
    unwrap(await start('earlier'));
    at('10:30');
    await stop();
    computer.restart();
    at('11:15');
    unwrap(await start('last-end', unclassifiedWork('Ligação')));
    at('12:00');
    await stop();
    at('12:05');
    unwrap(await start('earlier'));
    computer.network = 'up';
    await computer.client.wake();
    expect(await stored()).toEqual([
      '09:00-09:40 projeto',
      '09:40-10:30 a classificar',
      '10:30-12:00 a classificar',
      '12:00- a classificar',
    ]);
    // The key that resumes the last work must not reach past these to the meeting.
    expect(computer.client.timer.state.recent[0]).toEqual(unclassifiedWork());
  },
);

test('the last end is the one that the server has now, and never one still to come', async () => {
  const { start, log, stored } = await setUp();
  await log('07:00', '08:10');
  await log('14:00', '15:00');
  unwrap(await start('last-end'));
  expect(await stored()).toContain('08:10- a classificar');
});

test('inside an activity that has not ended, a late start begins now', async () => {
  const { start, log, stored } = await setUp();
  await log('08:00', '10:00');
  unwrap(await start('earlier'));
  expect(await stored()).toContain('09:00- a classificar');
});

test('a late start takes neither the night nor the whole running activity, even if pressed twice', async () => {
  const { computer, start, log, stored } = await setUp();
  const choices = () => startChoices(computer.client.timer.state, Date.now(), DEFAULT_ZONE);
  expect(await start('last-end')).toMatchObject(refusal('Nenhuma atividade terminou'));
  await log('00:00', '00:30');
  expect(await start('last-end')).toMatchObject(refusal('nas últimas 8 horas'));
  await log('08:00', '08:15');
  await computer.client.timer.sync();
  expect(choices()[1]).toMatchObject({ label: 'Desde o fim da última (08:15)', refusal: null });

  const [first, second] = await Promise.all([start('earlier'), start('earlier')]);
  expect([first.ok, second]).toMatchObject([true, refusal('há menos de 20 minutos')]);
  expect(await start('last-end')).toMatchObject(refusal('ainda está em andamento'));
  expect((await stored()).slice(2)).toEqual(['08:40- a classificar']);
});

test('a late start waits for the answer about an absence', async () => {
  const { computer, start, stored } = await setUp();
  unwrap(await start('now', MEETING));
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(await start('earlier')).toMatchObject(refusal('se ausentou'));
  unwrap(await computer.client.timer.answer({ ...computer.client.timer.state.away!, choice: 'keep' }));
  unwrap(await start('earlier'));
  expect(await stored()).toEqual(['09:00-09:40 projeto', '09:40- a classificar']);
});

test('tickets are found by number or words, and by nobody who may not see them', async () => {
  const { server, computer } = await setUp();
  const admin = await server.signedIn('admin');
  const client = await createClient(admin);
  await openTicket(admin, client.id, { title: 'Erro 404 no portal' });
  const { id } = await openTicket(admin, client.id, { title: 'Impressora parada' });
  const find = async (search: string) =>
    (await findTickets(computer.client.session, search)).map(({ description }) => description);
  for (const search of [`#${id}`, `${id}`, 'parada impress'])
    expect(await find(search)).toEqual(['Impressora parada']);
  expect([await find('404'), await find('nada disso')]).toEqual([['Erro 404 no portal'], []]);
  computer.network = 'down';
  expect(await find(`#${id}`)).toEqual([]);

  const seller = await new SimulatedComputer(server.url).resume(await server.signedIn('sales'));
  expect(await findTickets(seller.client.session, `#${id}`)).toEqual([]);
});

test('hours are left unclassified only where they can be stored, and classified', async () => {
  const { state } = (await setUp()).computer.client.session;
  expect(mayClassifyLater(state)).toBe(true);
  expect(mayClassifyLater({ ...state, capabilities: null })).toBe(false);
  const user = { ...state.user!, role_permissions: ['activities.timer'] };
  expect(mayClassifyLater({ ...state, user })).toBe(false);
});

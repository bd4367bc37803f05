import { expect, onTestFinished, test, vi } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import { contracts } from '@shared/api/work/contracts';
import { HOUR } from '@shared/domain/time';
import { countdownOf, describeLeft } from '@shared/timer/quota';
import { createClient } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { createContract, openTicket } from '../../support/support-desk';
import { startTestServer } from '../../support/test-server';

const pass = (hours: number) => vi.setSystemTime(Date.now() + hours * HOUR * 1000);

async function setUp() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-31T18:00:00-03:00') });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startTestServer();
  onTestFinished(server.stop);
  const [admin, ana] = [await server.signedIn('admin'), await server.signedIn('consultant')];
  const { id: clientId } = await createClient(admin);
  const contract = await createContract(admin, clientId, { hours_qty: 4 });
  const computer = await new SimulatedComputer(server.url).signIn(ana);
  const names = { project: null, client: null, type: '' };
  const newWork = async () => ({
    project_id: null,
    ticket_id: (await openTicket(ana, clientId)).id,
    type_id: TICKET_TYPE_ID,
    description: 'Atendimento',
    names,
  });
  return { admin, ana, contract, computer, newWork };
}

test('hours queued on tickets survive a crash, and reach each ticket and the contract', async () => {
  const { admin, ana, contract, computer, newWork } = await setUp();
  const [first, second] = [await newWork(), await newWork()];
  computer.network = 'down';
  for (const work of [first, second, { ...first, billable: false } as const]) {
    unwrap(await computer.client.timer.start(work));
    pass(1);
  }
  unwrap(await computer.client.timer.stop());
  computer.restart();
  computer.network = 'up';
  await computer.client.wake();

  expect((await ana.call(activities.timer)).data).toMatchObject([
    { ticket_id: first.ticket_id, billable: 0, total: HOUR },
    { ticket_id: second.ticket_id, billable: 1, total: HOUR },
    { ticket_id: first.ticket_id, billable: 1, total: HOUR },
  ]);
  expect(await admin.call(contracts.show, { params: contract })).toMatchObject({ hours_spent: 2 });
  expect(computer.client.timer.state.recent.map((work) => work.ticket_id)).toEqual([
    first.ticket_id,
    second.ticket_id,
  ]);
});

test('the quota counts down with no server, and starts afresh with the next cycle', async () => {
  const { computer, newWork } = await setUp();
  const left = () => {
    const countdown = countdownOf(computer.client.timer.state, Date.now());
    return countdown && `${countdown.level}: ${describeLeft(countdown, 'minutes')}`;
  };
  unwrap(await computer.client.timer.start(await newWork()));
  await computer.client.timer.sync();
  expect(left()).toBe('normal: Restam 04:00 no contrato');
  computer.network = 'down';
  computer.restart();
  pass(3);
  expect(left()).toBe('warning: Restam 01:00 no contrato');
  pass(2);
  expect(left()).toBe('exhausted: 01:00 além do contrato');
  pass(2);
  expect(left()).toBeNull();
  computer.network = 'up';
  await computer.client.wake();
  expect(left()).toBe('normal: Restam 03:00 no contrato');
  unwrap(await computer.client.timer.stop());
  expect(left()).toBeNull();
});

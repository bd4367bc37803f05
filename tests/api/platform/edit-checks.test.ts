// Edits whose record is not simply the GET of their own path, or that once went unchecked.
import { describe, expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { recordSource } from '@shared/api/platform/edited-records';
import { lookups } from '@shared/api/platform/lookups';
import { mail } from '@shared/api/platform/mail';
import { opportunities } from '@shared/api/sales/opportunities';
import { orders } from '@shared/api/sales/orders';
import { salesforce } from '@shared/api/sales/salesforce';
import { mailbox } from '@shared/api/support/mailbox';
import { payroll } from '@shared/api/work/payroll';
import { projects } from '@shared/api/work/projects';
import { createProject } from '../../support/builders';
import { salesDesk } from '../../support/deals';
import { serverForFile } from '../../support/test-server';
import { adapterOf, writerFor } from '../../support/writer';

const server = await serverForFile();
const { admin, createOpportunity } = await salesDesk(server);
const adapter = await adapterOf(admin);
const SMTP = {
  active: 0,
  host: 'smtp.example.com',
  port: 587,
  security: 'starttls',
  from_address: 'a@example.com',
};
const PROJECT_STATUS = { show: projects.show, update: projects.changeStatus };

const list = (await admin.call(lookups.list)).data.find(({ closed, rows }) => !closed && rows.length > 2);

const EDITS = [
  {
    api: PROJECT_STATUS,
    record: await createProject(admin),
    rest: { comment: 'Motivo' },
    field: 'status_id',
    theirs: 2,
    mine: 3,
  },
  {
    api: { show: opportunities.show, update: opportunities.changeStatus },
    record: await createOpportunity(),
    field: 'current_status_id',
    theirs: 2,
    mine: 3,
  },
  {
    api: { show: payroll.settings, update: payroll.saveSettings },
    record: await admin.call(payroll.settings),
    field: 'night_code',
    theirs: 'A1',
    mine: 'B2',
  },
  {
    api: { show: mail.settings, update: mail.saveSettings },
    record: (await admin.call(mail.saveSettings, { body: SMTP as never })).settings,
    rest: SMTP,
    field: 'port',
    theirs: 25,
    mine: 465,
  },
  {
    api: { show: lookups.list, update: lookups.update },
    record: list.rows[0],
    params: { list: list.key },
    field: 'name',
    theirs: 'Dela',
    mine: 'Meu',
  },
];

describe.each(EDITS)('$api.update.path', ({ api, record, params, rest, field, theirs, mine }) => {
  test('a colleague who saves between the reading and the writing is not overwritten unseen', async () => {
    const asked = [];
    const writer = writerFor(admin, adapter, {
      async chooseValues(differences) {
        asked.push(...differences);
        return [field];
      },
    });
    const input = {
      params: { id: Reflect.get(record, 'id'), ...params },
      body: { ...rest, [field]: theirs },
    };
    writer.next.before = () => admin.call(api.update, input as never);
    const saved = await writer.save(api, { ...rest, [field]: mine }, { record: record as never, params });
    expect(asked).toEqual([{ field, stored: theirs, mine }]);
    expect(Reflect.get(saved, 'settings') ?? saved).toMatchObject({ [field]: mine });
  });
});

test('each record is sought at the GET that its screen reads', () => {
  const served = servedRoutes(false).map(({ endpoint }) => endpoint);
  for (const [edit, show] of [
    [orders.changeStatus, orders.show],
    [mailbox.saveSettings, mailbox.settings],
    [salesforce.saveSettings, salesforce.settings],
  ]) {
    const source = recordSource(edit);
    expect(served.find(({ method, path }) => method === 'GET' && path === source.path)).toBe(show);
    expect(Boolean(source.recordIn)).toBe('settings' in show.response.entries);
  }
});

test("a list's order is refused once a colleague has changed it", async () => {
  const ids = list.rows.map(({ id }) => id);
  const reorder = (wanted: number[]) =>
    admin.send(lookups.reorder, { params: { list: list.key }, body: { ids: wanted }, expected: { ids } });
  expect((await reorder(ids.toReversed())).status).toBe(200);
  expect(await reorder(ids)).toMatchObject({ status: 409, body: { code: 'EDITED_MEANWHILE' } });
});

test("a project's status sent again after a lost answer enters its history once", async () => {
  const project = await createProject(admin);
  const writer = writerFor(admin, adapter);
  const press = () =>
    writer.save(PROJECT_STATUS, { status_id: 2, comment: 'Pausa' }, { record: project as never });
  writer.next.loss = 'answer';
  await expect(press()).rejects.toThrow('Sem conexão');
  await press();
  const { data } = await admin.call(projects.statusLogs, { params: project });
  expect(data.filter(({ comment }) => comment === 'Pausa')).toHaveLength(1);
});

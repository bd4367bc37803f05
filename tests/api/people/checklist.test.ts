import { expect, test } from 'vitest';
import { companies, OWN_COMPANY_ID } from '@shared/api/people/companies';
import { installation } from '@shared/api/people/installation';
import { mail } from '@shared/api/platform/mail';
import { holidays } from '@shared/api/work/holidays';
import { workPolicies } from '@shared/api/work/work-policies';
import { billingOffice } from '../../support/billing';
import { createClient, createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();

test('each step of the checklist is ticked by the data that it asks for, and by nothing else', async () => {
  const admin = await server.signedIn('admin');
  const done = async () =>
    Object.entries(await admin.call(installation.checklist)).flatMap(([step, isDone]) =>
      isDone ? step : [],
    );
  expect(await done()).toEqual([]);

  const client = await createClient(admin);
  await server.signedIn('client', { client_id: client.id });
  expect(await done()).toEqual(['clients']);
  await createProject(admin, { client_id: client.id });
  await server.signedIn('consultant');
  expect(await done()).toEqual(['users', 'clients', 'projects']);

  const holiday = await admin.call(holidays.create, { body: { name: 'Padroeira', day: '2027-01-25' } });
  expect(await done()).toContain('calendar');
  await admin.call(holidays.remove, { params: { id: holiday.id } });
  expect(await done()).not.toContain('calendar');
  await admin.call(workPolicies.update, { params: { id: 1 }, body: { saturday_seconds: 4 * 3600 } });

  await admin.call(companies.update, { params: { id: OWN_COMPANY_ID }, body: { name: 'Exemplo' } });
  const smtp = {
    host: '127.0.0.1',
    port: 587,
    security: 'starttls',
    from_address: 'ana@example.com',
  } as const;
  await admin.call(mail.saveSettings, { body: { ...smtp, active: 0 } });
  expect(await done()).toEqual(['company', 'calendar', 'users', 'clients', 'projects']);
  await admin.call(mail.saveSettings, { body: smtp });
  expect((await done()).at(-1)).toBe('mail');

  await billingOffice(server);
  expect((await done()).at(-1)).toBe('billing');
});

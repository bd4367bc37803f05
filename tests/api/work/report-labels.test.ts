import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { hoursReports } from '@shared/api/work/hours-reports';
import { createClient, createProject, logHours } from '../../support/builders';
import { readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');

test('projects named alike are told apart, and an export states its period', async () => {
  const [north, south] = [
    await createClient(admin, { name: 'Norte' }),
    await createClient(admin, { name: 'Sul' }),
  ];
  for (const [day, client, name] of [
    [3, north, 'Suporte'],
    [4, south, 'Suporte'],
    [5, south, 'suporte'],
    [6, south, 'Portal'],
  ] as const) {
    const { id } = await createProject(admin, { client_id: client.id, name, code: `C${day}` });
    await logHours(admin, `2026-11-0${day} 09:00:00`, `2026-11-0${day} 10:00:00`, { project_id: id });
  }
  const body = { group: 'project', timestamp_start: '2026-11-01', timestamp_end: '2026-11-30 23:59:59' };
  const csv = String(await admin.exported(hoursReports.consolidated, 'csv', { body }));
  expect(csv.trim().split('\r\n')).toEqual([
    'Nome;Atividades;Total Horas;Horas Faturáveis;De;Até',
    'Suporte · Norte;1;01:00:00;01:00:00;01/11/2026;30/11/2026',
    'Suporte · Sul · C4;1;01:00:00;01:00:00;01/11/2026;30/11/2026',
    'suporte · Sul · C5;1;01:00:00;01:00:00;01/11/2026;30/11/2026',
    'Portal;1;01:00:00;01:00:00;01/11/2026;30/11/2026',
    'Total;4;04:00:00;04:00:00;01/11/2026;30/11/2026',
  ]);
  const query = { timestamp_start: '2026-11-01', timestamp_finish: '2026-11-30' };
  expect(String(await admin.exported(hoursReports.perUser, 'csv', { query }))).toContain(
    ';01/11/2026;30/11/2026',
  );
});

test('text that Excel or XML would misread comes back from an XLSX as typed', async () => {
  const description = 'a_x000D_b _x005F_x0041_ \uFFFE\uFFFF _x0041\uFFFE 🚨 fim';
  await logHours(admin, '2026-12-01 09:00:00', '2026-12-01 10:00:00', { description });
  const file = await admin.exported(activities.list, 'xlsx', { query: { timestamp_start: '2026-12-01' } });
  expect(Object.values((await readSheet(file))[0])).toContain(description);
  for (const part of Object.values(unzipSync(file))) expect(strFromU8(part)).not.toMatch(/[\uFFFE\uFFFF]/);
});

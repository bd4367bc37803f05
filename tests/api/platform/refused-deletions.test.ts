import { expect, test } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { teams } from '@shared/api/people/teams';
import { projects } from '@shared/api/work/projects';
import { createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

test('a refused deletion counts what refers to the record, and not what would go with it', async () => {
  const team = await admin.call(teams.create, {
    body: { name: 'Campo', description: 'Campo', users: [admin.id] },
  });
  const { client_id } = await createProject(admin, { teams: [team.id] });
  const project = await createProject(admin, { client_id });
  const referrers = async (api, id) => (await admin.send(api.remove, { params: { id } })).body.referrers;
  expect(await referrers(clients, client_id)).toBe('Projeto (2)');
  expect(await referrers(teams, team.id)).toBe('Projeto (1)');
  await admin.call(projects.remove, { params: project });
  expect(await referrers(clients, client_id)).toBe('Projeto (1)');
});

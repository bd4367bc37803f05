import { expect, test } from 'vitest';
import { installation } from '@shared/api/people/installation';
import { keptJson } from '../../support/release';
import { serverForFile } from '../../support/test-server';
import { apiBreaks } from './breaks';
import { CHANGED_API } from './deliberate-changes';
import { unexplained } from './differences';

const server = await serverForFile();
const released = keptJson('openapi.json.gz');

test('no released route or field is gone, and no request field has become required', async () => {
  const today = await (await server.signedIn('admin')).call(installation.openapi);
  expect(unexplained(apiBreaks(released, today), CHANGED_API)).toEqual([]);
});

test('each kind of break is found, and additions are not', () => {
  const broken = structuredClone(released);
  const { get, post } = broken.paths['/teams'];
  const body = post.requestBody.content['application/json'].schema;
  const team = get.responses[200].content['application/json'].schema.properties.data.items;

  body.properties.room = { type: 'object', properties: { floor: {} }, required: ['floor'] };
  team.properties.room = {};
  team.required.push('room');
  broken.paths['/rooms'] = { get };
  expect(apiBreaks(released, broken)).toEqual([]);

  delete broken.paths['/teams/{id}'].delete;
  delete team.properties.users.items.properties.email;
  delete body.properties.description;
  body.required.push('users', 'room');
  get.parameters.find(({ name }) => name === 'search').required = true;
  expect(apiBreaks(released, broken).toSorted()).toEqual([
    'DELETE /teams/{}: is gone',
    'GET /teams reply.200.data.*.users.*.email: is gone',
    'GET /teams request.query.search: has become required',
    'POST /teams request.body.description: is gone',
    'POST /teams request.body.room: has become required',
    'POST /teams request.body.users: has become required',
  ]);
});

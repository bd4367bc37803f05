import * as v from 'valibot';
import { expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { added, BASELINE, knownFields } from '@shared/api/core/additions';
import { form, text } from '@shared/api/core/fields';
import { installation } from '@shared/api/people/installation';
import { keptJson } from '../../support/release';
import { serverForFile } from '../../support/test-server';

const releasedFeatures = keptJson('desktop/settings.json').session.capabilities.features;
const releasedPaths = keptJson('openapi.json.gz').paths;

const server = await serverForFile({ threads: undefined });
const announced = async () => (await server.nobody.call(installation.capabilities)).features;

/** Each added field of a schema, and whether the release's JSON Schema has it in the same place. */
function addedFields(schema, described, path) {
  if (!schema) return [];
  const choices = (json) => (json ? [json, ...(json.anyOf ?? json.allOf ?? []).flatMap(choices)] : []);
  const inner = (pick) => choices(described).map(pick).find(Boolean);
  const { capability, wrapped, item, entries = {} } = schema;
  return [
    ...(capability ? [{ path, capability, isReleased: Boolean(described) }] : []),
    // What is inside a new object arrives with it.
    ...(described ? addedFields(wrapped, described, path) : []),
    ...(described
      ? addedFields(
          item,
          inner((json) => json.items),
          path,
        )
      : []),
    ...Object.entries(described ? entries : {}).flatMap(([name, field]) =>
      addedFields(
        field,
        inner((json) => json.properties?.[name]),
        `${path} ${name}`,
      ),
    ),
  ];
}

test('a 0.1.0 server is taken to have exactly the added fields that it has', () => {
  const contentOf = (part) => Object.values<{ schema: object }>(part?.content ?? {})[0]?.schema;
  const fields = servedRoutes(false).flatMap(
    ({ endpoint: { method, path, query, body, response, status } }) => {
      const call = releasedPaths[`/${path.replaceAll(/:(\w+)/g, '{$1}')}`]?.[method.toLowerCase()];
      if (!call) return [];
      const properties = Object.fromEntries(call.parameters.map(({ name, schema }) => [name, schema]));
      return [
        ...addedFields(query, { properties }, `${method} ${path} query`),
        ...addedFields(body, contentOf(call.requestBody) ?? {}, `${method} ${path} body`),
        ...addedFields(response, contentOf(call.responses[status ?? 200]), `${method} ${path} reply`),
      ];
    },
  );
  expect(fields.length).toBeGreaterThan(100);
  // A new field needs a new capability, and a released one keeps a released capability.
  expect(fields.filter((field) => field.isReleased !== releasedFeatures.includes(field.capability))).toEqual(
    [],
  );
});

test('every released capability is still announced', async () => {
  expect(releasedFeatures).toContain(BASELINE);
  expect(await announced()).toEqual(expect.arrayContaining(releasedFeatures));
});

test('a capability that only a field names is announced, and its field goes only to servers that announce it', async () => {
  const schema = v.partial(
    form({ name: text(), code: added(BASELINE, text()), motto: added('mottos', text()) }),
  );
  const body = { name: 'Ana', code: 'A', motto: 'Sempre' };
  expect(knownFields(schema, body, await announced())).toEqual(body);
  expect(knownFields(schema, body, releasedFeatures)).toEqual({ name: 'Ana', code: 'A' });
  expect(knownFields(schema, body, [])).toEqual({ name: 'Ana' });
});

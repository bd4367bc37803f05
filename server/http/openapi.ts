import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { isNumericParam, type Endpoint } from '@shared/api/core/endpoint';
import { exportedFile } from '@shared/api/core/replies';

const object = (properties: Record<string, JsonSchema>): JsonSchema => ({ type: 'object', properties });
const string: JsonSchema = { type: 'string' };

const json = (description: string, schema: JsonSchema): object => ({
  description,
  content: { 'application/json': { schema } },
});

const ERROR_REPLIES = {
  400: json('Every invalid field', {
    type: 'array',
    items: object({ field: string, message: string, validation: string }),
  }),
  default: json('Any other refusal, in Portuguese', object({ message: string, code: string })),
};

function describe(schema: v.GenericSchema): JsonSchema {
  const { $schema: _dialect, ...described } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    errorMode: 'ignore',
  });
  return described;
}

function parameters({ path, query, exports }: Endpoint): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: isNumericParam(name) ? 'integer' : 'string' },
  }));
  const { properties = {}, required = [] } = query ? describe(query) : {};
  const fields = { ...properties, ...(exports && { export: { enum: exports } }) };
  const inQuery = Object.entries(fields).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function requestBody({ body, upload }: Endpoint): object | undefined {
  const schema = body && describe(body);
  if (!upload) return schema && { content: { 'application/json': { schema } } };
  const files: JsonSchema = { type: 'array', items: { type: 'string', format: 'binary' } };
  return {
    content: { 'multipart/form-data': { schema: { allOf: [object({ 'files[]': files }), schema ?? {}] } } },
  };
}

function operation(endpoint: Endpoint): object {
  const reply = describe(endpoint.response);
  return {
    summary: endpoint.summary,
    tags: [endpoint.path.split('/')[0]],
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    'x-access': endpoint.access,
    'x-capability': endpoint.addition,
    parameters: parameters(endpoint),
    requestBody: requestBody(endpoint),
    responses: {
      [endpoint.status ?? 200]: json(
        'Success',
        endpoint.exports ? { anyOf: [reply, describe(exportedFile)] } : reply,
      ),
      ...ERROR_REPLIES,
    },
  };
}

export function describeApi(
  endpoints: Endpoint[],
  version: string,
  origin: string,
): { openapi: string; [part: string]: unknown } {
  const byPath = Map.groupBy(endpoints, ({ path }) => `/${path.replaceAll(/:(\w+)/g, '{$1}')}`);
  const paths = [...byPath].map(([path, calls]) => [
    path,
    Object.fromEntries(calls.map((call) => [call.method.toLowerCase(), operation(call)])),
  ]);
  return {
    openapi: '3.1.0',
    info: { title: 'Expediente', version },
    servers: [{ url: `${origin}/v1` }],
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    paths: Object.fromEntries(paths),
  };
}

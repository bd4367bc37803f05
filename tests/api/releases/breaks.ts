// Compares two OpenAPI documents as a program written for the first would.

const variantsOf = (schema) => (schema.anyOf ? schema.anyOf.flatMap(variantsOf) : [schema]);

/** The fields of one variant. An array's items and a map's values count as a field named `*`. */
function ownFields(schema): { name: string; schema; required: boolean }[] {
  const inside = [schema.items, schema.additionalProperties, ...(schema.prefixItems ?? [])].filter(Boolean);
  return [
    ...Object.entries(schema.properties ?? {}).map(([name, field]) => ({
      name,
      schema: field,
      required: schema.required?.includes(name) ?? false,
    })),
    ...inside.map((field) => ({ name: '*', schema: field, required: false })),
    ...(schema.allOf ?? []).flatMap((part) => [...fieldsOf(part).values()]),
  ];
}

/** A field exists if any variant has it, and is required if no variant that is an object does without it. */
function fieldsOf(schema) {
  const variants = variantsOf(schema);
  const objects = variants.filter((variant) => variant.properties ?? variant.allOf).map(ownFields);
  const byName = Map.groupBy<string, { name: string; schema }>(
    variants.flatMap(ownFields),
    ({ name }) => name,
  );
  return new Map(
    [...byName].map(([name, found]) => {
      const requires = (fields) => fields.some((field) => field.name === name && field.required);
      const required = objects.length > 0 && objects.every(requires);
      return [name, { name, schema: { anyOf: found.map((field) => field.schema) }, required }];
    }),
  );
}

function fieldBreaks(released, today, at: string, side: 'request' | 'reply'): string[] {
  const [before, now] = [fieldsOf(released), fieldsOf(today)];
  const demanded = [...now.values()].filter(
    ({ name, required }) => side === 'request' && required && !before.get(name)?.required,
  );
  return [
    ...demanded.map(({ name }) => `${at}.${name}: has become required`),
    ...[...before.values()].flatMap(({ name, schema }) =>
      now.has(name)
        ? fieldBreaks(schema, now.get(name).schema, `${at}.${name}`, side)
        : [`${at}.${name}: is gone`],
    ),
  ];
}

const schemaOf = (message) => ({
  anyOf: Object.values<{ schema? }>(message?.content ?? {}).map(({ schema }) => schema ?? {}),
});

/** An operation's query, body and replies, as two schemas. */
function sidesOf({ parameters, requestBody, responses }) {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const query = {
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  const replies = Object.entries(responses).map(([status, reply]) => [status, schemaOf(reply)]);
  return {
    request: { properties: { query, body: schemaOf(requestBody) } },
    reply: { properties: Object.fromEntries(replies) },
  };
}

/** By method and path. A caller never sees the name of a path's parameter. */
const operationsOf = ({ paths }) =>
  new Map(
    Object.entries<object>(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replaceAll(/\{\w+\}/g, '{}')}`,
        sidesOf(operation),
      ]),
    ),
  );

export function apiBreaks(released, today): string[] {
  const served = operationsOf(today);
  return [...operationsOf(released)].flatMap(([route, before]) => {
    const now = served.get(route);
    if (!now) return [`${route}: is gone`];
    return (['request', 'reply'] as const).flatMap((side) =>
      fieldBreaks(before[side], now[side], `${route} ${side}`, side),
    );
  });
}

import * as v from 'valibot';

const addedFields = new WeakSet<object>();

/** Marks a field that the specification lacks. Its type is optional, because another server will not send it. */
export function added<Schema extends v.GenericSchema>(schema: Schema): v.OptionalSchema<Schema, undefined> {
  const field = v.optional(schema);
  addedFields.add(field);
  return field;
}

interface Container {
  entries?: Record<string, Container>;
  item?: Container;
  wrapped?: Container;
  type: string;
}

const isAdded = (field: Container | undefined): boolean =>
  field !== undefined && (addedFields.has(field) || isAdded(field.wrapped));

/** The value as a server that speaks only the specification would see or send it. */
export function withoutAdditions(schema: Container | undefined, value: unknown): unknown {
  if (!schema || typeof value !== 'object' || value === null) return value;
  if (schema.wrapped) return withoutAdditions(schema.wrapped, value);
  if (Array.isArray(value)) return value.map((item) => withoutAdditions(schema.item, item));
  const { entries = {} } = schema;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !isAdded(entries[key]))
      .map(([key, field]) => [key, withoutAdditions(entries[key], field)]),
  );
}

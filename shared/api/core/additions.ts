import * as v from 'valibot';

/** The capability of what every server of ours has had since 0.1.0. Nothing new may name it. */
export const BASELINE = 'capabilities';

/** What the added fields name. The server announces all of them. */
export const fieldCapabilities = new Set<string>();

/**
 * In a reply's type the key is required, so that a presenter cannot forget it, while the value may be
 * undefined, because another server will not send it. Valibot types a field so when it has this default.
 */
export type Added<Schema extends v.GenericSchema> = v.OptionalSchema<Schema, () => undefined> & Marked;
export interface Marked {
  capability: string;
}

/** In a request, an added field may be left out. */
export type RequestEntries<Entries extends v.ObjectEntries> = {
  [Name in keyof Entries]: Entries[Name] extends Marked & { wrapped: infer Schema extends v.GenericSchema }
    ? v.OptionalSchema<Schema, undefined> & Marked
    : Entries[Name];
};

/** Marks a field that the specification lacks, and that only a server with this capability has. */
export function added<Schema extends v.GenericSchema>(capability: string, schema: Schema): Added<Schema> {
  fieldCapabilities.add(capability);
  return { ...v.optional(schema), capability } as never;
}

interface Container extends Partial<Marked> {
  entries?: Record<string, Container>;
  item?: Container;
  wrapped?: Container;
  type: string;
}

const isKnown = (field: Container | undefined, features: string[]): boolean =>
  !field || (field.capability ? features.includes(field.capability) : isKnown(field.wrapped, features));

/** The value as a server with only these capabilities would see or send it. The specification has none. */
export function knownFields(schema: Container | undefined, value: unknown, features: string[]): unknown {
  if (!schema || typeof value !== 'object' || value === null) return value;
  if (schema.wrapped) return knownFields(schema.wrapped, value, features);
  if (Array.isArray(value)) return value.map((item) => knownFields(schema.item, item, features));
  const { entries = {} } = schema;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => isKnown(entries[key], features))
      .map(([key, field]) => [key, knownFields(entries[key], field, features)]),
  );
}

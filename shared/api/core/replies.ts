// The pieces that replies are made of.
import * as v from 'valibot';
import { added, BASELINE } from './additions';

export const nullableText = v.nullable(v.string());
export const nullableNumber = v.nullable(v.number());
/** 1 or 0. */
export const bit = v.number();

/** A related record, with what a link to it needs. */
export const reference = v.object({ id: v.number(), name: v.string() });
export type Reference = v.InferOutput<typeof reference>;

/** A row of a short look-up list, such as a status. */
export const lookup = v.object({ ...reference.entries, color: added(BASELINE, nullableText) });
export type Lookup = v.InferOutput<typeof lookup>;

export const stamps = { created_at: v.string(), updated_at: v.string() };

export const done = v.object({ message: v.string() });

export const exportedFile = v.object({ url: v.string() });

// The editor of every short look-up list. The lists describe themselves, so a new one needs no new call.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { color, flag, form, idList, optional, optionalText, text } from '../core/fields';
import { done, nullableText, reference } from '../core/replies';

const lookupColumn = v.object({
  name: v.string(),
  label: v.string(),
  kind: v.picklist(['text', 'flag']),
  hint: v.optional(v.string()),
  /** For a text. */
  required: v.optional(v.boolean()),
});
export type LookupColumn = v.InferOutput<typeof lookupColumn>;

const lookupRow = v.object({
  ...reference.entries,
  color: nullableText,
  /** The system depends on it, so it cannot be deleted. */
  protected: v.boolean(),
  /** The list's own columns, by name: a text, or 1 or 0. */
  extras: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
});
export type LookupRow = v.InferOutput<typeof lookupRow>;

const lookupList = v.object({
  key: v.string(),
  title: v.string(),
  area: v.string(),
  colored: v.boolean(),
  /** Takes no new rows. */
  closed: v.boolean(),
  columns: v.array(lookupColumn),
  rows: v.array(lookupRow),
});
export type LookupList = v.InferOutput<typeof lookupList>;

const MAX_TEXT = 60;
const name = text('Nome é requerido', MAX_TEXT);

function columnField({ kind, label, required }: LookupColumn): v.GenericSchema {
  if (kind === 'flag') return v.optional(flag());
  return required ? text(`Informe ${label}`, MAX_TEXT) : optionalText(MAX_TEXT);
}

/** The form of one list's rows. Its own columns are sent beside `name`. */
export const lookupRowForm = (list: {
  colored?: boolean;
  columns?: LookupColumn[];
}): ReturnType<typeof form<v.ObjectEntries>> =>
  form<v.ObjectEntries>({
    name,
    ...(list.colored && { color: optional(color()) }),
    ...Object.fromEntries((list.columns ?? []).map((column) => [column.name, columnField(column)])),
  });

/** The server then checks it with the form of the list in the path. */
const anyRow = v.looseObject(
  { name: v.optional(name), color: optional(color()) },
  'Os dados enviados devem ser um objeto',
);

const editor = { access: 'lookups.update', addition: 'lookups' } as const;

export const lookups = {
  list: endpoint({
    ...editor,
    method: 'GET',
    path: 'lookups',
    summary: 'Describe every look-up list, with its rows',
    response: v.object({ data: v.array(lookupList) }),
  }),
  create: endpoint({
    ...editor,
    method: 'POST',
    path: 'lookups/:list',
    summary: 'Add a row to the end of a look-up list',
    body: anyRow,
    response: lookupRow,
    status: 201,
  }),
  update: endpoint({
    ...editor,
    method: 'PUT',
    path: 'lookups/:list/:id',
    summary: 'Change the fields sent in a row of a look-up list',
    body: anyRow,
    response: lookupRow,
  }),
  reorder: endpoint({
    ...editor,
    method: 'PUT',
    path: 'lookups/:list/order',
    summary: "Put all of a look-up list's rows in the order given",
    body: form({ ids: idList() }),
    response: done,
  }),
  remove: endpoint({
    ...editor,
    method: 'DELETE',
    path: 'lookups/:list/:id',
    summary: 'Delete a row of a look-up list',
    response: done,
  }),
};

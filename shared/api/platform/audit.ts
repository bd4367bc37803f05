import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, optional, optionalId, optionalText, periodBound } from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { nullableNumber, nullableText, reference } from '../core/replies';

export const AUDIT_ACTIONS = { create: 'Criação', update: 'Alteração', delete: 'Remoção' } as const;

const action = v.picklist(['create', 'update', 'delete'], 'Use create, update ou delete');

/** A kind of record. */
const subject = v.object({ key: v.string(), name: v.string() });

const auditEntry = v.object({
  id: v.number(),
  created_at: v.string(),
  /** Null for the server's own work. */
  user: v.nullable(reference),
  action,
  subject,
  record_id: nullableNumber,
  record_name: nullableText,
  /** The values are written out as a person reads them. */
  changes: v.array(
    v.object({
      field: v.string(),
      label: v.string(),
      before: nullableText,
      after: nullableText,
      /** For a list that changed: what came in and what went out. */
      items: added(
        'audit-list-changes',
        v.nullable(v.object({ added: v.array(v.string()), removed: v.array(v.string()) })),
      ),
    }),
  ),
});
export type AuditEntry = v.InferOutput<typeof auditEntry>;

export const audit = {
  list: endpoint({
    method: 'GET',
    path: 'audit-log',
    summary: 'List who changed what, and when',
    access: 'audit.index',
    addition: 'audit',
    query: listQuery(['created_at', 'id'], {
      user_id: optionalId(),
      action: optional(action),
      /** A subject's key, or the path of its list, such as `activities/type`. */
      subject: optionalText(),
      record_id: optionalId(),
      start_date: optional(periodBound()),
      end_date: optional(periodBound()),
    }),
    response: page(auditEntry),
  }),
  subjects: endpoint({
    method: 'GET',
    path: 'audit-log/subjects',
    summary: 'List the kinds of record that the audit log covers',
    access: 'audit.index',
    addition: 'audit',
    query: form(pagingFields),
    response: page(subject),
  }),
};

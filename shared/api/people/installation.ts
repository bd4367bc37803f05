import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { email, form, newPassword, optionalText, text } from '../core/fields';
import { done } from '../core/replies';
import { lastBackup } from '../platform/backups';
import { EDIT_CHECKS } from '../core/saving';

/** Capabilities that belong to no endpoint and no field. The others are named by `addition` and by `added()`. */
export const WIRE_CAPABILITIES = ['idempotency', 'destroy-permissions', EDIT_CHECKS] as const;

export const capabilities = v.object({
  installation_id: v.string(),
  version: v.string(),
  time_zone: v.string(),
  /** ISO 8601, for a client to correct its own clock. */
  server_time: v.string(),
  needs_setup: v.boolean(),
  features: v.array(v.string()),
  /** The sign-ins of a database filled with example data; otherwise empty. */
  example_accounts: v.array(v.object({ role: v.string(), email: v.string(), password: v.string() })),
});
export type Capabilities = v.InferOutput<typeof capabilities>;

export const administratorForm = form({
  name: text('Nome é requerido'),
  email: email(),
  password: newPassword(),
  company_name: optionalText(),
});

const checklist = v.object({
  /** It has a name of its own. */
  company: v.boolean(),
  /** A work policy differs from the default, or there is a holiday besides the national ones. */
  calendar: v.boolean(),
  /** At least two active users are staff. */
  users: v.boolean(),
  clients: v.boolean(),
  /** A project belongs to a client. */
  projects: v.boolean(),
  mail: v.boolean(),
  billing: v.boolean(),
});
export type Checklist = v.InferOutput<typeof checklist>;

export const installation = {
  capabilities: endpoint({
    method: 'GET',
    path: 'capabilities',
    summary: 'Learn what this server adds to the specification',
    access: 'public',
    addition: BASELINE,
    response: capabilities,
  }),
  health: endpoint({
    method: 'GET',
    path: 'health',
    summary:
      'Check that the server can write, and how old its last backup is; 503 with the cause while it cannot',
    access: 'public',
    addition: 'health',
    response: v.object({
      status: v.literal('ok'),
      version: v.string(),
      backup: added('backup-status', lastBackup),
    }),
  }),
  setup: endpoint({
    method: 'POST',
    path: 'setup',
    summary: 'Create the first administrator, with the one-time set-up secret',
    access: 'public',
    addition: 'setup',
    body: form({ ...administratorForm.entries, secret: text('Código de instalação é requerido') }),
    response: done,
    status: 201,
  }),
  checklist: endpoint({
    method: 'GET',
    path: 'setup/checklist',
    summary: 'Learn which steps of setting up the installation are done',
    access: 'settings.update',
    addition: 'setup-checklist',
    response: checklist,
  }),
  openapi: endpoint({
    method: 'GET',
    path: 'openapi.json',
    summary: 'Read this description of the API',
    access: 'public',
    addition: 'openapi',
    response: v.looseObject({ openapi: v.string() }),
  }),
};

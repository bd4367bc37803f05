import type { Generated } from 'kysely';
import type { MailStatus } from '@shared/api/platform/mail';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './columns';

export interface AuditColumns {
  id: Generated<number>;
  created_at: Instant;
  user_id: number | null;
  user_name: string | null;
  table_name: string;
  record_id: number | null;
  action: 'create' | 'update' | 'delete';
  /** JSON: `{column: [old, new]}`. */
  changes: string;
}

export interface PlatformTables {
  migrations: { name: string; applied_at: Instant };
  /** `value` is JSON. */
  settings: { name: string; value: string };
  /** One row, of what belongs to this copy of the data and so stays out of backups. */
  installation: {
    id: number;
    /** The same as in the data folder's `installation.json`. */
    pairing: string | null;
    /** Only to tell an operator who gave another. */
    data_folder: string | null;
    backup_claimed_until: Instant;
    backup_problem: string | null;
    /** Written and cleared by the health check. */
    probe: string | null;
  };
  idempotent_replies: { fingerprint: string; reply: string | null; created_at: Instant };
  /** `fingerprint` is the write that a key stored, or null once the key is withdrawn. */
  write_keys: { name: string; fingerprint: string | null; created_at: Instant };
  edit_locks: { path: string; created_at: Instant };
  throttles: { name: string; attempts: number; expires_at: Instant };
  audit_log: AuditColumns;
  addresses: RecordColumns & {
    zip_code: string | null;
    street: string | null;
    number: string | null;
    complement: string | null;
    neighborhood: string | null;
    city: string | null;
    state: string | null;
  };
  files: RecordColumns & {
    storage_key: string;
    name: string;
    type: string;
    size: number;
    public: Generated<Bit>;
    user_id: number | null;
  };
  outgoing_mail: RecordColumns & {
    /** With its angle brackets, as in the header. */
    message_id: string;
    recipient: string;
    subject: string;
    status: MailStatus;
    attempts: Generated<number>;
    error: string | null;
    /** While `sending`, the end of the claim, after which another process may take the message. */
    next_attempt_at: Instant | null;
    sent_at: Instant | null;
    /** Set on a message that carries a secret: its content is sealed, and erased at this instant. */
    secret_until: Instant | null;
  };
  /** Apart, so that listing reads no attachment. The row goes once the message is sent or discarded. */
  outgoing_mail_contents: { mail_id: number; content: string };
  email_texts: RecordColumns & {
    slug: string;
    subject: string;
    body: string;
  };
  pdf_templates: RecordColumns & {
    slug: string;
    title: string;
    description: string;
  };
}

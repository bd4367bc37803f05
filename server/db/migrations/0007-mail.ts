import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('outgoing_mail', [
    'message_id text not null unique',
    'recipient text not null',
    'subject text not null',
    "status text not null check (status in ('queued', 'sending', 'sent', 'failed', 'discarded'))",
    'attempts integer not null default 0',
    'error text',
    'next_attempt_at bigint',
    'sent_at bigint',
    'secret_until bigint',
    "check ((status = 'sent') = (sent_at is not null))",
    "check ((status in ('queued', 'sending')) = (next_attempt_at is not null))",
  ]);
  await schema.index('outgoing_mail', ['status', 'next_attempt_at']);
  await schema.table('outgoing_mail_contents', [
    'mail_id integer primary key references outgoing_mail on delete cascade',
    'content text not null',
  ]);
  await schema.table('recovery_codes', [
    'user_id integer primary key references users on delete cascade',
    'code_hash text not null',
    'expires_at bigint not null',
  ]);
}

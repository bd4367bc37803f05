import type { SchemaBuilder } from '../schema-builder';

const OF_TICKET = 'ticket_id integer not null references tickets on delete cascade';

async function createNotices(schema: SchemaBuilder): Promise<void> {
  await schema.table('ticket_notices', [
    'id',
    'created_at bigint not null',
    OF_TICKET,
    'kind text not null',
    'user_id integer not null references users on delete cascade',
    'author_id integer references users on delete set null',
    'interaction_id integer references ticket_interactions on delete cascade',
    'file_id integer references files on delete cascade',
    'mail_at bigint',
    'unseen integer not null',
  ]);
  await schema.index('ticket_notices', ['ticket_id']);
  await schema.index('ticket_notices', ['user_id', 'created_at']);
  await schema.index('ticket_notices', ['mail_at'], { where: 'mail_at is not null' });
}

async function createThreads(schema: SchemaBuilder): Promise<void> {
  await schema.table('ticket_messages', [
    'id',
    OF_TICKET,
    'message_id text not null unique',
    'user_id integer references users on delete set null',
  ]);
  await schema.index('ticket_messages', ['ticket_id']);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createNotices(schema);
  await createThreads(schema);
}

import type { SchemaBuilder } from '../schema-builder';

const OF_TICKET = 'ticket_id integer not null references tickets on delete cascade';

const TEXTS = {
  'ticket-opened': [
    '<p>Olá, {{ usuario }}.</p>',
    '<p>Registramos a sua solicitação como o ticket <strong>#{{ numero }}</strong>: {{ titulo }}.</p>',
    '<p>Você receberá as nossas respostas por e-mail.</p>',
  ],
  'ticket-assigned': [
    '<p>Olá, {{ usuario }}.</p>',
    '<p>{{ autor }} atribuiu a você o ticket <strong>#{{ numero }}</strong>, de {{ cliente }}:</p>',
    '<blockquote>{{ descricao }}</blockquote>',
  ],
  'ticket-answered': [
    '<p>{{ autor }} respondeu ao ticket <strong>#{{ numero }}</strong>:</p>',
    '<blockquote>{{ resposta }}</blockquote>',
  ],
  'ticket-noted': [
    '<p><strong>Nota interna</strong> de {{ autor }} no ticket #{{ numero }}. O cliente não a recebe.</p>',
    '<blockquote>{{ resposta }}</blockquote>',
  ],
  'ticket-closed': [
    '<p>{{ autor }} fechou o ticket <strong>#{{ numero }}</strong>.</p>',
    '<blockquote>{{ resposta }}</blockquote>',
    '<p>Se ainda faltar algo, basta responder.</p>',
  ],
};

async function createTexts(schema: SchemaBuilder): Promise<void> {
  await schema.insertRecords(
    'email_texts',
    Object.entries(TEXTS).map(([slug, lines]) => ({
      slug,
      subject: slug === 'ticket-noted' ? 'Nota interna: {{ titulo }}' : '{{ titulo }}',
      body: [...lines, '<p>{{ empresa }}</p>'].join('\n'),
    })),
  );
}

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
    'internal integer not null default 0',
  ]);
  await schema.index('ticket_messages', ['ticket_id']);
}

async function createMailbox(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('incoming_mail', [
    'fingerprint text not null unique',
    'sender text',
    'subject text not null',
    'excerpt text not null',
    "status text not null check (status in ('waiting', 'accepted', 'ignored', 'discarded'))",
    'reason text',
    'ticket_id integer references tickets on delete set null',
    'file_id integer not null references files',
  ]);
  for (const column of ['status', 'ticket_id', 'file_id']) await schema.index('incoming_mail', [column]);
  await schema.table('mailbox_state', [
    'id integer primary key check (id = 1)',
    'source text',
    'uid_validity text',
    'last_uid bigint not null default 0',
    'renumbered_until bigint not null default 0',
    'started_at bigint not null default 0',
    'checked_at bigint',
    'failed_at bigint',
    'failure text',
    'failing integer not null default 0',
  ]);
  await schema.db.insertInto('mailbox_state').values({ id: 1 }).execute();
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createTexts(schema);
  await createNotices(schema);
  await createThreads(schema);
  await createMailbox(schema);
}

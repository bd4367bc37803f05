import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

const UNASSIGNED_TEXT = [
  '<p>Olá, {{ usuario }}.</p>',
  '<p>{{ autor }}, de {{ cliente }}, abriu o ticket <strong>#{{ numero }}</strong>, que ainda não tem executor:</p>',
  '<blockquote>{{ descricao }}</blockquote>',
  '<p>{{ empresa }}</p>',
];

/** Each original message leaves the ticket's files, and goes to the reply or the ticket that it became. */
async function moveOriginals({ db, addColumn, index }: SchemaBuilder): Promise<void> {
  const isOriginal = 'file_id in (select file_id from incoming_mail)';
  for (const [table, isOwner] of [
    ['tickets', 'ticket_id = tickets.id and interaction_id is null'],
    ['ticket_interactions', 'interaction_id = ticket_interactions.id'],
  ] as const) {
    await addColumn(table, 'original_id integer references files');
    await index(table, ['original_id'], { where: 'original_id is not null' });
    const originals = `from ticket_files where ${isOwner} and ${isOriginal}`;
    await sql
      .raw(
        `update ${table} set original_id = (select min(file_id) ${originals}) where exists (select 1 ${originals})`,
      )
      .execute(db);
  }
  await sql.raw(`delete from ticket_files where ${isOriginal}`).execute(db);
}

/** Only the audit log tells someone who was deactivated from someone who never had a sign-in. */
async function markDeactivated({ db, addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('users', 'deactivated integer not null default 0');
  await sql`update users set deactivated = 1 where active = 0 and id in (
    select record_id from audit_log where table_name = 'users' and changes like '%"active":[1,0]%')`.execute(
    db,
  );
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await moveOriginals(schema);
  await markDeactivated(schema);
  await schema.addColumn('ticket_interactions', 'quoted text');
  await schema.addColumn('ticket_files', 'content_id text');
  await schema.table('ticket_file_repeats', [
    'interaction_id integer not null references ticket_interactions on delete cascade',
    'ticket_file_id integer not null references ticket_files on delete cascade',
    'primary key (interaction_id, ticket_file_id)',
  ]);
  await schema.index('ticket_file_repeats', ['ticket_file_id']);
  await schema.addColumn(
    'ticket_messages',
    'interaction_id integer references ticket_interactions on delete set null',
  );
  await schema.index('ticket_messages', ['interaction_id']);
  await schema.recordTable('ticket_copies', [
    'ticket_id integer not null references tickets on delete cascade',
    'user_id integer not null references users on delete cascade',
    'unique (ticket_id, user_id)',
  ]);
  await schema.index('ticket_copies', ['user_id']);
  await schema.recordTable('accepted_senders', ['email text not null unique']);
  await schema.insertRecords('email_texts', [
    { slug: 'ticket-unassigned', subject: 'Sem executor: {{ titulo }}', body: UNASSIGNED_TEXT.join('\n') },
  ]);
}

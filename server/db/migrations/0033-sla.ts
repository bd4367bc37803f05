import { sql } from 'kysely';
import type { SchemaBuilder, UntypedDb } from '../schema-builder';

const DUE_TEXT = [
  '<p>Olá, {{ usuario }}.</p>',
  '<p>Ticket <strong>#{{ numero }}</strong>, de {{ cliente }}: {{ titulo }}.</p>',
  '<p><strong>{{ aviso }}.</strong></p>',
  '<p>{{ empresa }}</p>',
];

async function createPolicies({ recordTable, table, index, addColumn }: SchemaBuilder): Promise<void> {
  await recordTable('sla_policies', [
    'name text not null unique',
    'is_default integer not null default 0',
    'always integer not null default 0',
  ]);
  await index('sla_policies', ['is_default'], { unique: true, where: 'is_default = 1' });
  await recordTable('sla_targets', [
    'policy_id integer not null references sla_policies on delete cascade',
    'priority_id integer not null references ticket_priorities on delete cascade',
    'response_minutes integer',
    'solution_minutes integer',
    'unique (policy_id, priority_id)',
  ]);
  await table('sla_terms', [
    'id',
    'policy_id integer references sla_policies on delete set null',
    'since bigint not null',
    'always integer not null',
    'targets text not null',
  ]);
  await addColumn('contracts', 'sla_policy_id integer references sla_policies');
}

async function createDeadlines({ table, index }: SchemaBuilder): Promise<void> {
  await table('ticket_slas', [
    'ticket_id integer primary key references tickets on delete cascade',
    'contract_id integer',
    'default_terms_id integer references sla_terms',
    'terms_id integer references sla_terms',
    'applies integer not null default 0',
    'paused integer not null default 0',
    'response_due bigint',
    'response_ended_at bigint',
    'response_told integer not null default 0',
    'solution_due bigint',
    'solution_ended_at bigint',
    'solution_told integer not null default 0',
    'alarm_at bigint',
  ]);
  await index('ticket_slas', ['alarm_at'], { where: 'alarm_at is not null' });
}

async function extendTickets({ db, addColumn, index }: SchemaBuilder): Promise<void> {
  await addColumn('tickets', 'due_at bigint');
  await addColumn('tickets', 'near_at bigint');
  await addColumn('tickets', 'answered integer not null default 0');
  await sql`update tickets set answered = 1 where exists (
    select 1 from ticket_interactions as reply join users on users.id = reply.user_id
    where users.client_id is null and reply.id = (
      select max(id) from ticket_interactions where ticket_id = tickets.id and internal = 0))`.execute(db);
  // It holds all that the queue's order and counts read.
  await index('tickets', ['due_at', 'id', 'near_at', 'status_id', 'assignee_id', 'answered'], {
    where: 'status_id <> 3',
    name: 'tickets_queue',
  });
  await addColumn('ticket_priorities', 'is_default integer not null default 0');
  await sql`update ticket_priorities set is_default = 1 where id = 2`.execute(db);
}

/** The default role gets them only while it still edits contracts. */
async function grantPolicies(db: UntypedDb): Promise<void> {
  const role = await db.selectFrom('roles').selectAll().where('slug', '=', 'manager').executeTakeFirst();
  const held = role ? (JSON.parse(role.permissions as string) as string[]) : [];
  if (!held.includes('contracts.update')) return;
  const gets = ['index', 'show', 'store', 'update', 'destroy'].map((action) => `sla.policies.${action}`);
  const permissions = JSON.stringify([...new Set([...held, ...gets])]);
  await db.updateTable('roles').set({ permissions }).where('slug', '=', 'manager').execute();
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createPolicies(schema);
  await createDeadlines(schema);
  await extendTickets(schema);
  await grantPolicies(schema.db);
  await schema.insertRecords('email_texts', [
    { slug: 'ticket-due', subject: '{{ aviso }}: {{ titulo }}', body: DUE_TEXT.join('\n') },
  ]);
}

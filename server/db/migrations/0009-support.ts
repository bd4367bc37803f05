import type { SchemaBuilder } from '../schema-builder';

async function createContracts(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable('contract_types', [
    { name: 'Suporte' },
    { name: 'Consultoria' },
    { name: 'Desenvolvimento' },
  ]);
  await schema.recordTable('contracts', [
    'client_id integer not null references clients',
    'type_id integer not null references contract_types',
    'product_id integer references products',
    'start_date text not null',
    'finish_date text not null',
    'period text not null',
    'quota integer not null',
    'prorate integer not null default 0',
    'check (finish_date >= start_date)',
  ]);
  await schema.index('contracts', ['client_id']);
  await schema.recordTable('contract_quotas', [
    'contract_id integer not null references contracts on delete cascade',
    'starts_on text not null',
    'quota integer not null',
    'unique (contract_id, starts_on)',
  ]);
}

async function createTickets(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable('ticket_statuses', [
    { name: 'Novo', color: '#1c7ed6' },
    { name: 'Aberto', color: '#2f9e44' },
    { name: 'Fechado', color: '#868e96' },
    { name: 'Em Espera', color: '#f08c00' },
  ]);
  await schema.lookupTable('ticket_priorities', [
    { name: 'Baixa', color: '#868e96' },
    { name: 'Normal', color: '#1c7ed6' },
    { name: 'Alta', color: '#f08c00' },
    { name: 'Urgente', color: '#e03131' },
  ]);
  await schema.recordTable('tickets', [
    'title text not null',
    'status_id integer not null references ticket_statuses',
    'priority_id integer not null references ticket_priorities',
    'client_id integer not null references clients',
    'user_id integer not null references users',
    'assignee_id integer references users',
    'team_id integer references teams',
    'product_id integer references products',
    'contract_id integer references contracts',
    'description text not null',
  ]);
  await schema.index('tickets', ['updated_at']);
  // Those not closed, on which the list opens.
  await schema.index('tickets', ['updated_at'], { where: 'status_id <> 3' });
  await schema.index('tickets', ['created_at']);
  await schema.index('tickets', ['status_id', 'updated_at']);
  await schema.index('tickets', ['client_id', 'updated_at']);
  await schema.index('tickets', ['user_id']);
}

async function createTicketParts(schema: SchemaBuilder): Promise<void> {
  const ofTicket = 'ticket_id integer not null references tickets on delete cascade';
  await schema.recordTable('ticket_executors', [
    ofTicket,
    'user_id integer not null references users',
    'unique (ticket_id, user_id)',
  ]);
  await schema.index('ticket_executors', ['user_id']);
  await schema.recordTable('ticket_teams', [
    ofTicket,
    'team_id integer not null references teams',
    'unique (ticket_id, team_id)',
  ]);
  await schema.index('ticket_teams', ['team_id']);
  await schema.recordTable('ticket_status_logs', [
    ofTicket,
    'status_id integer not null references ticket_statuses',
    'user_id integer references users',
  ]);
  await schema.index('ticket_status_logs', ['ticket_id']);
  await schema.recordTable('ticket_interactions', [
    ofTicket,
    'user_id integer references users',
    'internal integer not null',
    'text text not null',
  ]);
  await schema.index('ticket_interactions', ['ticket_id']);
  await schema.recordTable('ticket_files', [
    ofTicket,
    'file_id integer not null references files',
    'interaction_id integer references ticket_interactions on delete cascade',
    'internal integer not null',
    'unique (ticket_id, file_id)',
  ]);
  await schema.index('ticket_files', ['interaction_id']);
  await schema.table('ticket_words', [
    'word text not null',
    ofTicket,
    'internal integer not null',
    'primary key (word, ticket_id)',
  ]);
  await schema.index('ticket_words', ['ticket_id']);
}

async function connectHours(schema: SchemaBuilder): Promise<void> {
  await schema.insertRecords('activity_types', [{ name: 'Atendimento' }]);
  await schema.addColumn('projects', 'contract_id integer references contracts');
  await schema.addColumn('activities', 'ticket_id integer references tickets');
  await schema.addColumn('activities', 'billable integer not null default 1');
  await schema.index('activities', ['ticket_id'], { where: 'ticket_id is not null' });
  await schema.addColumn('activity_slices', 'ticket_id integer');
  await schema.addColumn('activity_slices', 'contract_id integer references contracts');
  await schema.index('activity_slices', ['ticket_id', 'day'], { where: 'ticket_id is not null' });
  await schema.index('activity_slices', ['contract_id', 'day', 'seconds'], {
    where: 'contract_id is not null',
  });
  await schema.table('ticket_interaction_activities', [
    'interaction_id integer not null references ticket_interactions on delete cascade',
    'activity_id integer not null references activities on delete cascade',
    'primary key (interaction_id, activity_id)',
  ]);
  await schema.index('ticket_interaction_activities', ['activity_id']);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createContracts(schema);
  await createTickets(schema);
  await createTicketParts(schema);
  await connectHours(schema);
}

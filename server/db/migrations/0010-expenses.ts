import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable(
    'expense_centers',
    [
      { name: 'Operações', abbrev: 'OPE' },
      { name: 'Comercial', abbrev: 'COM' },
      { name: 'Administrativo', abbrev: 'ADM' },
    ],
    ['abbrev text not null'],
  );
  await schema.recordTable('expense_types', [
    'name text not null',
    'active integer not null default 1',
    'fare integer',
  ]);
  await schema.insertRecords('expense_types', [
    { name: 'Alimentação' },
    { name: 'Transporte' },
    { name: 'Hospedagem' },
    { name: 'Estacionamento e pedágio' },
    { name: 'Quilometragem', fare: 100 },
    { name: 'Outros' },
  ]);
  await schema.recordTable('expenses', [
    'user_id integer not null references users',
    'type_id integer not null references expense_types',
    'center_id integer not null references expense_centers',
    'description text not null',
    'day text not null',
    'amount integer not null',
    'distance integer',
    'fare integer',
    'refundable integer not null default 1',
    'project_id integer references projects',
    'ticket_id integer references tickets',
    'activity_id integer references activities on delete set null',
    'check ((distance is null) = (fare is null))',
    'check (project_id is null or ticket_id is null)',
  ]);
  await schema.index('expenses', ['day']);
  await schema.index('expenses', ['user_id', 'day']);
  for (const owner of ['project_id', 'ticket_id', 'activity_id']) {
    await schema.index('expenses', [owner, 'day'], { where: `${owner} is not null` });
  }
  await schema.table('expense_files', [
    'expense_id integer not null references expenses on delete cascade',
    'file_id integer not null references files',
    'primary key (expense_id, file_id)',
  ]);
  await schema.index('expense_files', ['file_id']);
}

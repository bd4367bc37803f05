import type { SchemaBuilder } from '../schema-builder';

const STATUSES = [
  {
    name: 'Em andamento',
    color: '#2f9e44',
    types: ['Desenvolvimento', 'Consultoria', 'Reunião', 'Administrativo'],
  },
  { name: 'Planejamento', color: '#1c7ed6', types: ['Levantamento', 'Reunião'] },
  { name: 'Em homologação', color: '#7048e8', types: ['Testes', 'Ajustes', 'Treinamento'] },
  { name: 'Pausado', color: '#f08c00', types: [] },
  { name: 'Concluído', color: '#868e96', types: [] },
  { name: 'Cancelado', color: '#e03131', types: [] },
];

async function createProjects(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable(
    'project_statuses',
    STATUSES.map(({ name, color, types }) => ({ name, color, working: Number(types.length > 0) })),
    ['working integer not null default 1'],
  );
  await schema.recordTable('projects', [
    'code text not null unique',
    'name text not null',
    'client_id integer references clients',
    'status_id integer not null references project_statuses',
    'owner_id integer references users',
  ]);
  await schema.index('projects', ['client_id']);
  await schema.index('projects', ['created_at', 'id']);
  await schema.table('project_teams', [
    'project_id integer not null references projects on delete cascade',
    'team_id integer not null references teams',
    'primary key (project_id, team_id)',
  ]);
  await schema.recordTable('project_status_logs', [
    'project_id integer not null references projects on delete cascade',
    'status_id integer not null references project_statuses',
    'user_id integer references users',
    'comment text',
  ]);
  await schema.index('project_status_logs', ['project_id']);
  // With this project and the types below, the timer can start on a new installation.
  await schema.insertRecords('projects', [{ code: 'INTERNO', name: 'Atividades internas', status_id: 1 }]);
}

async function createActivities(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('activity_types', [
    'name text not null',
    'status_id integer references project_statuses',
    'active integer not null default 1',
  ]);
  await schema.insertRecords(
    'activity_types',
    STATUSES.flatMap(({ types }, index) => types.map((name) => ({ name, status_id: index + 1 }))),
  );
  await schema.recordTable('activities', [
    'uuid text unique',
    'user_id integer not null references users',
    'project_id integer references projects',
    'client_id integer references clients',
    'type_id integer not null references activity_types',
    'description text not null',
    'mode text not null',
    'started_at bigint not null',
    'ended_at bigint',
    'check (ended_at > started_at)',
  ]);
  await schema.index('activities', ['user_id'], { unique: true, where: 'ended_at is null' });
  await schema.index('activities', ['user_id', 'ended_at', 'started_at']);
  await schema.index('activities', ['started_at']);
  // Partial, or SQLite would count a month by skipping through every project here.
  await schema.index('activities', ['project_id', 'started_at'], { where: 'project_id is not null' });
  await schema.table('activity_files', [
    'activity_id integer not null references activities on delete cascade',
    'file_id integer not null references files',
    'primary key (activity_id, file_id)',
  ]);
}

async function createSlices(schema: SchemaBuilder): Promise<void> {
  await schema.table('activity_slices', [
    'activity_id integer not null references activities on delete cascade',
    'day text not null',
    'user_id integer not null',
    'project_id integer',
    'client_id integer',
    'type_id integer not null',
    'started_at bigint not null',
    'ended_at bigint not null',
    'seconds integer not null',
    'covered integer not null',
    'commercial integer not null',
    'night integer not null',
    'bank integer not null',
    'extra integer not null',
    'overlapping integer not null',
    'continued integer not null',
    'primary key (activity_id, day)',
  ]);
  await schema.index('activity_slices', ['user_id', 'day']);
  // Totals and reports read this index alone.
  const summed = ['user_id', 'project_id', 'client_id', 'type_id', 'seconds', 'bank', 'extra', 'continued'];
  await schema.index('activity_slices', ['day', ...summed], { name: 'activity_slices_totals' });
  await schema.index('activity_slices', ['day'], { where: 'continued = 1' });
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createProjects(schema);
  await createActivities(schema);
  await createSlices(schema);
}

import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { DEFAULT_ROLES } from '@shared/permissions';
import type { SchemaBuilder } from '../schema-builder';

/** SQLite gets these from each connection instead. */
async function createTextFunctions({ db }: SchemaBuilder): Promise<void> {
  await sql`create function fold(text) returns text language sql immutable parallel safe
    return lower((case when octet_length($1) = length($1) then $1
      else regexp_replace(normalize($1, nfd), '[\\u0300-\\u036f]', '', 'g') end) collate "default")`.execute(
    db,
  );
  // Folding is slow, so a quick pattern goes first: the word's first letters, where anything but plain ASCII
  // passes for a letter or for its accents.
  await sql`create function has_word(text, word text) returns boolean language sql immutable parallel safe
    return $1 collate "C" ~* regexp_replace(substring(word from '^[a-z0-9]{0,12}'), '.', '(?:\\&|[^ -~])[^ -~]*', 'g')
      and fold($1) like '%' || regexp_replace(word, '[!%_]', '!\\&', 'g') || '%' escape '!'`.execute(db);
}

async function createPlumbing(schema: SchemaBuilder): Promise<void> {
  if (schema.dialect === 'postgres') await createTextFunctions(schema);
  await schema.table('settings', ['name text primary key', 'value text not null']);
  await schema.db
    .insertInto('settings')
    .values({ name: 'installation_id', value: JSON.stringify(randomUUID()) })
    .execute();
  await schema.table('idempotent_replies', [
    'fingerprint text primary key',
    'reply text',
    'created_at bigint not null',
  ]);
  await schema.table('throttles', [
    'name text primary key',
    'attempts integer not null',
    'expires_at bigint not null',
  ]);
  // No foreign keys: an entry outlives its record and its author.
  await schema.table('audit_log', [
    'id',
    'created_at bigint not null',
    'user_id integer',
    'user_name text',
    'table_name text not null',
    'record_id integer',
    'action text not null',
    'changes text not null',
  ]);
  await schema.index('audit_log', ['table_name', 'record_id']);
  await schema.index('audit_log', ['created_at']);
}

async function createClients(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('addresses', [
    'zip_code text',
    'street text',
    'number text',
    'complement text',
    'neighborhood text',
    'city text',
    'state text',
  ]);
  await schema.recordTable('clients', [
    'name text not null',
    'trading_name text',
    "kind text not null default 'company'",
    'cnpj text',
    'cpf text',
    'state_registration_number text',
    'city_registration_number text',
    'email_domains text',
    'active integer not null default 1',
    'notes text',
    'main_address_id integer references addresses',
  ]);
  await schema.foldedIndex('clients', 'name');
}

async function createPeople(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('roles', [
    'name text not null',
    'slug text not null unique',
    'permissions text not null',
  ]);
  await schema.insertRecords(
    'roles',
    Object.entries(DEFAULT_ROLES).map(([slug, { name, permissions }]) => ({
      slug,
      name,
      permissions: JSON.stringify(permissions),
    })),
  );
  await schema.recordTable('users', [
    'name text not null',
    'email text not null unique',
    'username text unique',
    'password_hash text not null',
    'role_id integer not null references roles',
    'client_id integer references clients',
    'active integer not null default 1',
  ]);
  await schema.table('sessions', [
    'token_hash text primary key',
    'user_id integer not null references users on delete cascade',
    'expires_at bigint not null',
  ]);
  await schema.index('sessions', ['user_id']);
  await schema.recordTable('teams', ['name text not null', 'description text not null']);
  await schema.table('team_users', [
    'team_id integer not null references teams on delete cascade',
    'user_id integer not null references users on delete cascade',
    'primary key (team_id, user_id)',
  ]);
  await schema.index('team_users', ['user_id']);
}

async function createCompanies(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('files', [
    'storage_key text not null unique',
    'name text not null',
    'type text not null',
    'size bigint not null',
    'public integer not null default 0',
    'user_id integer references users on delete set null',
  ]);
  await schema.index('files', ['user_id']);
  await schema.recordTable('companies', [
    'name text not null',
    'title text',
    'cnpj text',
    'active integer not null default 1',
    'primary_color text',
    'secondary_color text',
    'tertiary_color text',
    'logo_file_id integer references files',
    'login_logo_file_id integer references files',
    'menu_logo_file_id integer references files',
    'logo_link text check (logo_link is null or logo_file_id is null)',
    'login_logo_link text check (login_logo_link is null or login_logo_file_id is null)',
    'menu_logo_link text check (menu_logo_link is null or menu_logo_file_id is null)',
    'main_address_id integer references addresses',
  ]);
  await schema.insertRecords('companies', [{ name: 'Minha empresa' }]);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createPlumbing(schema);
  await createClients(schema);
  await createPeople(schema);
  await createCompanies(schema);
}

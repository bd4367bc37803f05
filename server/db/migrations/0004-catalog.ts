import type { SchemaBuilder } from '../schema-builder';

const PROVIDER_TYPES = ['Fabricante', 'Distribuidor', 'Revenda', 'Prestador de serviços'];
const PAYMENT_METHODS = ['Boleto', 'Pix', 'Transferência bancária', 'Cartão de crédito'];

const named = (names: string[]): object[] => names.map((name) => ({ name }));

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('provider_types', ['name text not null unique']);
  await schema.insertRecords('provider_types', named(PROVIDER_TYPES));

  await schema.recordTable('providers', [
    'name text not null',
    'type_id integer references provider_types',
    'cnpj text',
    'state_registration_number text',
    'main_address_id integer references addresses',
    'accept_quote integer not null default 0',
    'accept_mapping integer not null default 0',
    'notes text',
  ]);
  await schema.index('providers', ['type_id']);
  await schema.index('providers', ['main_address_id']);

  await schema.recordTable('products', [
    'provider_id integer not null references providers',
    'name text not null',
    'description text not null',
    'ncm text check (length(ncm) = 8)',
    'sku text',
    'part_number text',
  ]);
  await schema.index('products', ['provider_id']);

  await schema.recordTable('payment_methods', [
    'name text not null unique',
    'active integer not null default 1',
  ]);
  await schema.insertRecords('payment_methods', named(PAYMENT_METHODS));
}

import type { SchemaBuilder } from '../schema-builder';

const ACCOUNT_TYPES = ['Conta corrente', 'Poupança', 'Caixa', 'Cartão de crédito', 'Investimento'];

// The code knows the first three categories by id, as `BUILT_IN_CATEGORIES`.
const GROUPS = ['Receitas', 'Custos', 'Pessoal', 'Administrativo', 'Impostos e tarifas'];
const CATEGORIES: [name: string, group: number][] = [
  ['Vendas', 1],
  ['Compras para revenda', 2],
  ['Reembolsos de despesas', 3],
  ['Contratos de serviço', 1],
  ['Salários e encargos', 3],
  ['Aluguel', 4],
  ['Software e telefonia', 4],
  ['Impostos', 5],
  ['Tarifas bancárias', 5],
];

async function createAccounts(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('account_types', ['name text not null unique']);
  await schema.insertRecords(
    'account_types',
    ACCOUNT_TYPES.map((name) => ({ name })),
  );
  await schema.recordTable('accounts', [
    'name text not null',
    'type_id integer not null references account_types',
    'company_id integer not null references companies',
    'bank text',
    'bank_agency text',
    'bank_account text',
    'description text',
    'active integer not null default 1',
    'opening_balance bigint not null default 0',
  ]);
  await schema.recordTable('category_groups', ['name text not null', 'description text']);
  await schema.insertRecords(
    'category_groups',
    GROUPS.map((name) => ({ name })),
  );
  await schema.recordTable('categories', [
    'name text not null',
    'description text',
    'category_id integer not null references category_groups',
  ]);
  await schema.insertRecords(
    'categories',
    CATEGORIES.map(([name, category_id]) => ({ name, category_id })),
  );
}

async function createTransactions(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('transactions', [
    'kind text not null',
    'description text not null',
    'amount bigint not null check (amount > 0)',
    'settled bigint not null default 0',
    'due_date text not null',
    'account_id integer not null references accounts',
    'category_id integer references categories',
    'client_id integer references clients',
    'provider_id integer references providers',
    'labels text not null',
    'notes text',
    'installment integer not null default 1',
    'installments integer not null default 1',
    'sale_id integer references sales',
    'order_id integer references orders',
    'user_id integer references users',
    'transfer_id integer references transactions on delete set null',
    'check (settled between 0 and amount)',
  ]);
  await schema.index('transactions', ['due_date']);
  await schema.index('transactions', ['due_date'], { where: 'settled < amount' });
  await schema.index('transactions', ['sale_id', 'installment'], { unique: true });
  await schema.index('transactions', ['order_id', 'installment'], { unique: true });
  await schema.index('transactions', ['transfer_id']);
  await schema.table('transaction_files', [
    'transaction_id integer not null references transactions on delete cascade',
    'file_id integer not null references files',
    'primary key (transaction_id, file_id)',
  ]);
  await schema.index('transaction_files', ['file_id']);
  await schema.recordTable('settlements', [
    'transaction_id integer not null references transactions',
    'account_id integer not null references accounts',
    'date text not null',
    'amount bigint not null check (amount <> 0)',
  ]);
  await schema.index('settlements', ['transaction_id']);
  await schema.index('settlements', ['account_id', 'date', 'amount']);
  await schema.index('settlements', ['date']);
}

async function createStatementRows(schema: SchemaBuilder): Promise<void> {
  await schema.table('statement_rows', [
    'account_id integer not null references accounts on delete cascade',
    'date text not null',
    'amount bigint not null',
    'fitid text not null',
    'occurrence integer not null',
    'settlement_id integer unique references settlements on delete cascade',
    'primary key (account_id, date, amount, fitid, occurrence)',
  ]);
}

async function addReimbursements(schema: SchemaBuilder): Promise<void> {
  await schema.addColumn('expenses', 'reimbursement_id integer references transactions');
  await schema.addColumn('expenses', 'return_reason text');
  await schema.index('expenses', ['reimbursement_id', 'user_id']);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createAccounts(schema);
  await createTransactions(schema);
  await createStatementRows(schema);
  await addReimbursements(schema);
}

import type { SchemaBuilder } from '../schema-builder';

const [BLUE, GREEN, GRAY, ORANGE, PURPLE, RED, TEAL] = [
  '#1c7ed6',
  '#2f9e44',
  '#868e96',
  '#f08c00',
  '#7048e8',
  '#e03131',
  '#0c8599',
];

const colored = (colors: Record<string, string>): object[] =>
  Object.entries(colors).map(([name, color]) => ({ name, color }));

const named = (...names: string[]): object[] => names.map((name) => ({ name }));

/** A table of rows that belong to one record, and go with it. */
async function partTable(
  schema: SchemaBuilder,
  name: string,
  [column, owner]: [string, string],
  definitions: string[],
): Promise<void> {
  await schema.recordTable(name, [
    `${column} integer not null references ${owner} on delete cascade`,
    ...definitions,
  ]);
  await schema.index(name, [column]);
}

const PARTICIPANT = [
  'user_id integer not null references users',
  'type_id integer not null references participant_types',
];

async function createOpportunities(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable(
    'lead_statuses',
    colored({ Novo: BLUE, 'Em contato': ORANGE, Qualificado: PURPLE, Convertido: GREEN, Descartado: GRAY }),
  );
  await schema.recordTable('leads', [
    'title text not null',
    'notes text',
    'status_id integer not null references lead_statuses',
  ]);
  await schema.lookupTable(
    'opportunity_statuses',
    [
      ...colored({ Prospecção: BLUE, Qualificação: TEAL, Proposta: PURPLE, Negociação: ORANGE }),
      { name: 'Ganha', color: GREEN, won: 1 },
      { name: 'Perdida', color: RED, lost: 1 },
    ],
    ['won integer not null default 0', 'lost integer not null default 0'],
  );
  await schema.recordTable('opportunities', [
    'title text not null',
    'client_id integer references clients',
    'current_status_id integer not null references opportunity_statuses',
    'manager_id integer references account_managers',
    'opened_at bigint not null',
    'expected_date text',
    'notes text',
    'lead_id integer unique references leads on delete set null',
    'sales_force_id text unique',
  ]);
  await schema.index('opportunities', ['client_id']);
  await schema.index('opportunities', ['current_status_id']);
  await schema.index('opportunities', ['manager_id']);
  await schema.index('opportunities', ['created_at']);
}

async function createOpportunityParts(schema: SchemaBuilder): Promise<void> {
  const part = (name: string, definitions: string[]): Promise<void> =>
    partTable(schema, name, ['opportunity_id', 'opportunities'], definitions);
  await schema.lookupTable('participant_types', named('Vendedor', 'Pré-vendas', 'Técnico', 'Gestor'));
  await schema.lookupTable(
    'quote_item_types',
    named('Produto', 'Serviço', 'Prestação', 'Prestação recorrente'),
  );
  await part('opportunity_status_logs', [
    'status_id integer not null references opportunity_statuses',
    'user_id integer references users',
  ]);
  await part('opportunity_participants', [...PARTICIPANT, 'unique (opportunity_id, type_id, user_id)']);
  await schema.index('opportunity_participants', ['user_id']);
  await part('opportunity_interactions', [
    'user_id integer references users',
    'type_id integer not null',
    'text text not null',
  ]);
  await part('proposals', [
    'name text not null',
    'currency text not null',
    'date text not null',
    'amount bigint not null',
    'preferential integer not null default 0',
    'sales_force_id text unique',
    'file_id integer references files',
  ]);
  await part('mappings', [
    'provider_id integer not null references providers',
    'code text not null',
    'date text not null',
    'expires_at text',
    'user_id integer references users',
    'file_id integer references files',
  ]);
  await schema.index('mappings', ['expires_at']);
  await part('quotes', ['code text not null', 'provider_id integer references providers']);
  await partTable(
    schema,
    'quote_items',
    ['quote_id', 'quotes'],
    [
      'provider_id integer not null references providers',
      'product_id integer references products',
      'type_id integer not null references quote_item_types',
      'name text',
      'description text not null',
      'part_number text',
      'ncm text',
      'item_currency text not null',
      'item_amount bigint not null',
      'quantity integer not null',
      ...['iss', 'icms', 'ipi', 'cofins'].map((tax) => `tax_${tax} integer not null`),
    ],
  );
}

const LINE = [
  'name text not null',
  'type text not null',
  'part_number text',
  'currency text not null',
  'quantity integer not null',
  'unit_price bigint not null',
  'amount bigint not null',
  'unit_cost_price bigint not null',
  'amount_cost_price bigint not null',
];

async function createSales(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable(
    'sale_statuses',
    colored({ Aberta: BLUE, 'Em entrega': ORANGE, Faturada: PURPLE, Concluída: GREEN, Cancelada: RED }),
  );
  await schema.recordTable('sales', [
    'title text not null',
    'description text not null',
    'client_id integer not null references clients',
    'status_id integer not null references sale_statuses',
    'author_id integer not null references users',
    'sold_at bigint not null',
    'opportunity_id integer unique references opportunities',
    'sales_force_id text unique',
  ]);
  await schema.index('sales', ['client_id']);
  await schema.index('sales', ['updated_at']);
}

async function createOrders(schema: SchemaBuilder): Promise<void> {
  await schema.lookupTable(
    'order_statuses',
    colored({ Novo: BLUE, Enviado: TEAL, Confirmado: PURPLE, Entregue: GREEN, Cancelado: RED }),
  );
  await schema.recordTable('orders', [
    'name text not null',
    'type text not null',
    'code text',
    'status_id integer not null references order_statuses',
    'user_id integer not null references users',
    'provider_id integer not null references providers',
    'payment_method_id integer references payment_methods',
    'billing_company_id integer references companies',
    'sale_id integer references sales',
    'invoice text',
    'closing_date text',
    'due_date text',
    'description text',
  ]);
  await schema.index('orders', ['sale_id']);
  await schema.index('orders', ['provider_id']);
  const part = (name: string, definitions: string[]): Promise<void> =>
    partTable(schema, name, ['service_order_id', 'orders'], definitions);
  await part('order_items', LINE);
  await part('order_participants', [...PARTICIPANT, 'unique (service_order_id, type_id, user_id)']);
  await part('order_attachments', ['description text not null', 'file_id integer references files']);
  await part('order_interactions', ['user_id integer references users', 'text text not null']);
  await part('order_emails', [
    'user_id integer not null references users',
    'mail_id integer not null references outgoing_mail',
  ]);
  await schema.insertRecords('email_texts', [
    {
      slug: 'service-order',
      subject: 'Pedido {{ pedido }} de {{ empresa }}',
      body: [
        '<p>Olá,</p>',
        '<p>Segue em anexo o pedido {{ pedido }} a <strong>{{ fornecedor }}</strong>,{% if cliente %} destinado a {{ cliente }},{% endif %} para fornecimento.</p>',
        '<p>Pedimos que confirme o recebimento e o prazo de entrega.</p>',
        '<p>{{ vendedor }}<br />{{ empresa }}</p>',
      ].join('\n'),
    },
  ]);
}

async function createSalesforce(schema: SchemaBuilder): Promise<void> {
  await schema.table('salesforce_runs', [
    'id',
    'kind text not null',
    'state text not null',
    'active integer unique',
    'user_id integer not null',
    'user_name text not null',
    'alive_at bigint not null',
    'step text not null',
    'processed integer not null',
    'total integer not null',
    'summary text not null',
    'error text',
  ]);
  await schema.table('salesforce_marks', [
    'kind text primary key',
    'settings text not null',
    'read_until bigint not null',
    'retry_ids text not null',
  ]);
  await schema.table('salesforce_snapshots', [
    'kind text not null',
    'sales_force_id text not null',
    'fields text not null',
    'primary key (kind, sales_force_id)',
  ]);
  await schema.index('clients', ['cnpj']);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createOpportunities(schema);
  await createOpportunityParts(schema);
  await createSales(schema);
  await createOrders(schema);
  // One column holds the link, so an item can never be in two orders.
  await partTable(
    schema,
    'sale_items',
    ['sale_id', 'sales'],
    [
      ...LINE,
      'service_order_item_id integer unique references order_items on delete set null',
      'sales_force_id text unique',
    ],
  );
  await schema.addColumn('clients', 'sales_force_id text');
  await schema.index('clients', ['sales_force_id'], { unique: true });
  await createSalesforce(schema);
}

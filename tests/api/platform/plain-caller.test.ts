import { expect, test } from 'vitest';
import { seedExample } from '@server/example/seed';
import { upload } from '../../support/api-client';
import { CNPJ } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

// Paths, bodies and fields are spelt out as the specification has them, so that a change to our declarations cannot hide a break.
const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
await seedExample(server.app);
const admin = await server.signedIn('admin');

async function call(line: string, body?: object, files?: ReturnType<typeof upload>[]) {
  const [method, path] = line.split(' ');
  const reply = await admin.raw({ method, path, body, files } as never);
  expect(reply.status, `${line}: ${JSON.stringify(reply.body)}`).toBeLessThan(300);
  return reply.body;
}

const [logo] = await call('POST files', { public: 1, dir: 'company/logos' }, [
  upload('logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'image/svg+xml'),
]);
await call('PUT companies/1', { logo_url: logo.url });

const rows = async (path: string) => (await call(`GET ${path}`)).data;
const firstId = async (path: string) => String((await rows(path))[0].id);

/** The rows of a list. Where its path has `:id`, those of the first row of `owners` that has any. */
async function rowsAt(path: string, owners?: string) {
  for (const { id } of owners ? await rows(owners) : [{ id: 0 }]) {
    const found = await rows(path.replace(':id', id));
    if (found.length > 0) return { path: path.replace(':id', id), found };
  }
  throw new Error(`The example has nothing at ${path}`);
}

const LINE =
  'name type part_number quantity currency unit_price amount unit_cost_price amount_cost_price margin_liquid';

/** A list, the fields of its rows, and the list of its owners. */
const RECORDS = [
  [
    'activities',
    'project_id type_id description timestamp_start timestamp_end attachment mode locked user project client type time_total time_over time_extra total expenses_total',
  ],
  ['activities/type', 'name status_id status active'],
  ['contacts', 'display_name email phone_main notes'],
  [
    'clients',
    'name trading_name cnpj state_registration_number city_registration_number email_domains active notes main_address_id address',
  ],
  ['addresses', 'zip_code street number complement neighborhood city state'],
  [
    'contracts',
    'client_id type_id product_id start_date finish_date hours_qty hours_spent period client type product',
  ],
  [
    'tickets',
    'title description status_id status priority_id priority user_id assignee_id team_id client_id product_id contract_id user client product attachments created_at updated_at',
  ],
  [
    'expenses',
    'type_id center_id description date amount refundable kilometer kilometers kilometer_fare user client project ticket ticket_id activity_id project_id activity expense_center_abbrev',
  ],
  ['expense/types', 'name active kilometer_fare'],
  ['email-texts', 'slug subject body updated_at'],
  ['pdf-templates', 'title description updated_at'],
  [
    'opportunities',
    'code title client_id current_status_id manager_id datetime expected_date notes client status manager created_at',
  ],
  [
    'opportunity/:id/itens',
    'name opportunity_id currency date amount file_url preferential',
    'opportunities',
  ],
  ['leads', 'title notes status_id created_at updated_at'],
  [
    'sales',
    'title description sales_force_id status_id author_id client_id datetime updated_at client status author',
  ],
  ['sale/:id/items', `${LINE} sale_id service_order_item_id`, 'sales'],
  [
    'service/orders',
    'name type user_id provider_id payment_method_id billing_company_id invoice due_date description status_id sale provider paymentMethod deliveryAddress items created_at',
  ],
  [
    'providers',
    'name type_id type cnpj state_registration_number main_address_id address accept_quote accept_mapping notes updated_at',
  ],
  ['provider/types', 'name'],
  ['products', 'provider_id name description ncm sku part_number'],
  ['product/modules', 'product_id product name description created_at'],
  ['projects', 'code name client_id status_id owner_id teams created_at client owner status'],
  ['teams', 'name description users'],
  ['users', 'name email username role_id role client_id client active'],
  ['account-managers', 'user_id client_id created_at updated_at user'],
  [
    'companies',
    'name title cnpj active primary_color secondary_color tertiary_color logo_url login_logo_url menu_logo_url main_address_id address',
  ],
  ['finance/accounts', 'name type_id company_id bank bank_agency bank_account description active'],
  ['finance/account/types', 'name'],
  ['finance/sub-categories', 'name description category_id category created_at updated_at'],
  ['finance/categories', 'name'],
  ['payment-methods', 'name active created_at'],
];

const READ_ONLY = [
  ['activities/bank', 'user month time_total time_over time_extra time_compensable time_compensed'],
  ['tickets-report', 'id title expenses time_commercial time_extra time_total'],
  ['ticket/:id/executors', 'id ticket_id user_id user.name user.email', 'tickets'],
  ['ticket/:id/teams', 'id ticket_id team_id team.name team.description', 'tickets'],
  [
    'tickets/:id/interactions?sort=desc&page=1',
    'text internal timestamp_start timestamp_end user created_at',
    'tickets',
  ],
  ['expense-centers', 'id abbrev'],
  ['opportunity/board?perPage=10000', 'status statusId count amountPreferential'],
  ['opportunity/:id/history/status', 'init_date end_date status.name', 'opportunities'],
  ['opportunity/:id/participants', 'user_id type_id opportunity_id', 'opportunities'],
  [
    'opportunity/:id/mappings',
    'provider_id code date expires_at attachment_url opportunity_id created_at user.name',
    'opportunities',
  ],
  ['opportunity/:id/quotes', 'code provider_id opportunity_id created_at', 'opportunities'],
  ['opportunity/:id/interactions', 'text type_id opportunity_id', 'opportunities'],
  [
    'licenses',
    'product_id module_id client_id expires_at max_itens comments product.name module.name client.name',
  ],
  ['projects/:id/status-logs', 'comment user status start_timestamp', 'projects'],
];

test.for([...RECORDS, ...READ_ONLY])('%s has the specified fields', async ([path, fields, owners]) => {
  const [row] = (await rowsAt(path, owners)).found;
  for (const field of fields.split(' ')) expect(row).toHaveProperty(field);
});

const asText = (record: object) =>
  Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, typeof value === 'number' ? String(value) : value]),
  );

/** Rows that cannot change, that lack what their form demands, or that any save completes. */
const SPECIAL = {
  activities: (row) => row.locked,
  'activities/type': (row) => !row.status_id,
  companies: (row) => !row.logo_url,
  expenses: (row) => row.reimbursement || row.return_reason,
  projects: (row) => !row.client_id,
  users: (row) => !row.username,
};

test.for(RECORDS)('a record of %s can be sent back whole, and stays as it was', async ([list, , owners]) => {
  const { path, found } = await rowsAt(list, owners);
  const ordinary = found.filter((row) => !SPECIAL[list]?.(row));
  expect(ordinary).not.toEqual([]);
  for (const { id } of ordinary) {
    const record = await call(`GET ${path}/${id}`);
    for (const body of [record, asText(record)]) {
      const saved = await call(`PUT ${path}/${id}`, body);
      expect({ ...saved, updated_at: null }).toEqual({ ...record, updated_at: null });
    }
  }
});

test('filters and sorts are understood as the specification spells them', async () => {
  const [{ client_id, role_id }] = await rows('users?client=any');
  const [project] = (await rows('projects?all=true&perPage=5000')).filter((row) => row.client_id);
  const [ticket] = await rows('tickets');
  const [expense] = await rows('expenses');
  const [opportunity] = await rows('opportunities');
  for (const [path, expected] of [
    ['users?client=null', { client_id: null }],
    [`users?client=${client_id}`, { client_id }],
    [`users?active=1&users.client_id=${client_id}&users.role_id=${role_id}&search=`, { client_id, role_id }],
    [
      `projects?all=1&projects.client_id=${project.client_id}&projects.owner_id=`,
      { client_id: project.client_id },
    ],
    [
      `activities/type?status_id=${project.status_id}&active=true&perPage=10000`,
      { status_id: project.status_id },
    ],
    [`tickets?tickets.client_id=${ticket.client_id}`, { client_id: ticket.client_id }],
    ['tickets?tickets.status_id=-1', { status_id: expect.toBeOneOf([1, 2, 4]) }],
    [`expenses?expenses.user_id=${expense.user_id}`, { user_id: expense.user_id }],
    [`opportunities?filter[]=like|opportunities.code|${opportunity.code}`, { id: opportunity.id }],
  ] as const) {
    const found = await rows(path);
    expect(found.length, path).toBeGreaterThan(0);
    for (const row of found) expect(row, path).toMatchObject(expected);
  }

  const byStart = await rows('activities?sort=timestamp_start:asc');
  expect(byStart).not.toEqual(await rows('activities'));
  for (const sort of ['timestamp_start|asc', 'timestamp_start%20asc', 'activities.timestamp_start:ASC'])
    expect(await rows(`activities?sort=${sort}`)).toEqual(byStart);
  expect(await rows('projects?all=1&sort=client.name:asc')).toEqual(
    await rows('projects?all=1&sort=client:asc'),
  );
});

test('an address comes first, then its client, a ticket, and a reply that moves it', async () => {
  const address = await call('POST addresses', {
    zip_code: '01.001-000',
    street: 'Praça',
    number: 1,
    complement: '',
  });
  const blanks = { trading_name: '', email_domains: '', notes: '' };
  const client = await call('POST clients', {
    name: 'Nova',
    cnpj: CNPJ,
    active: true,
    main_address_id: address.id,
    ...blanks,
  });
  expect(client).toMatchObject({ active: 1, address: { street: 'Praça', number: '1' } });

  const ids = { status_id: '1', priority_id: '1', user_id: admin.id, client_id: client.id };
  const { id } = await call('POST tickets', { title: 'Lento', description: '<p>Muito</p>', ...ids });
  await call(`PUT tickets/${id}`, { status_id: 2 });
  const times = { timestamp_start: '2026-12-09 09:00:00', timestamp_end: '2026-12-09 10:00:00' };
  await call(`POST tickets/${id}/interactions`, { text: '<p>Feito</p>', internal: false, ...times });
  expect(await rows(`activities?ticket_id=${id}`)).toMatchObject([{ time_total: 3600 }]);
  const period = 'start_date=2026-12-01%2000:00:00&end_date=2026-12-31%2023:59:59';
  expect(await call(`GET report/tickets/pdf?client_id=${client.id}&${period}`)).toHaveProperty('url');
});

test('a quote comes first, then its items', async () => {
  const [opportunity_id, provider_id] = [
    await firstId('opportunities'),
    await firstId('providers?accept_quote=1'),
  ];
  const quote = await call(`POST opportunity/${opportunity_id}/quotes`, {
    code: '77',
    provider_id,
    opportunity_id,
  });
  const item = await call(`POST opportunity/${opportunity_id}/quote/${quote.id}/items`, {
    quote_id: quote.id,
    provider_id,
    product_id: 1,
    name: 'Rack',
    description: 'Rack',
    type_id: 4,
    part_number: '',
    ncm: '',
    item_currency: 'BRL',
    item_amount: '1000',
    quantity: '3',
    amount: 3000,
    tax_iss: '0',
    tax_icms: 18,
    tax_ipi: '15',
    tax_cofins: '9.25',
  });
  expect(item).toMatchObject({ quote_id: quote.id, amount: 3000, tax_cofins: 9.25 });
});

test("an order comes first, then each item and the sale item's link; a file, then its attachment", async () => {
  const sale_id = await firstId('sales');
  const line = { name: 'Rack', type: 'P', part_number: 'R1', quantity: '2', unit_price: 500, sale_id };
  const sold = await call(`POST sale/${sale_id}/items`, line);
  const head = { type: 'E', code: '9', provider_id: await firstId('providers'), closing_date: '2026-12-10' };
  const { id: service_order_id } = await call('POST service/orders', { ...head, sale_id });
  const copy = await call(`POST service-order/${service_order_id}/items`, { ...sold, service_order_id });
  await call(`PUT sale/${sale_id}/items/${sold.id}`, { ...sold, service_order_item_id: copy.id });
  expect(await call(`GET sale/${sale_id}/items/${sold.id}`)).toMatchObject({
    service_order_item_id: copy.id,
  });
  expect((await call(`GET service/orders/${service_order_id}`)).items).toMatchObject([{ amount: 1000 }]);

  const [{ file }] = await call('POST files', { public: 1, dir: 'orders/attachments' }, [
    upload('a.txt', 'a'),
  ]);
  const attachment = { description: 'Nota', url: file.url, file_id: file.id, service_order_id, public: 1 };
  expect(await call(`POST service-order/${service_order_id}/attachments`, attachment)).toMatchObject({
    public: false,
    file: { url: expect.any(String) },
  });
});

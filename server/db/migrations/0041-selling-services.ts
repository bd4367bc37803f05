import { sql } from 'kysely';
import type { SchemaBuilder, UntypedDb } from '../schema-builder';

const EMAIL_TEXT = {
  slug: 'proposal',
  subject: 'Proposta de {{ empresa }}: {{ oportunidade }}',
  body: [
    '<p>Olá{% if contato %}, {{ contato }}{% endif %},</p>',
    '<p>Segue em anexo a nossa proposta para <strong>{{ oportunidade }}</strong>.{% if validade %} Ela vale até {{ validade }}.{% endif %}</p>',
    '<p>Para aceitá-la ou tirar dúvidas, basta responder a este e-mail.</p>',
    '<p>{{ vendedor }}<br />{{ empresa }}</p>',
  ].join('\n'),
};

const PDF_TEXT = {
  slug: 'proposal',
  title: 'Proposta comercial',
  description:
    '<p>{{ empresa }} apresenta{% if cliente %} a <strong>{{ cliente }}</strong>{% endif %} a sua proposta para <strong>{{ oportunidade }}</strong>, nos valores e nas condições a seguir.</p>',
};

async function addProspects({ addColumn, index }: SchemaBuilder): Promise<void> {
  const texts = [
    'company_name',
    'contact_name',
    'contact_email',
    'contact_phone',
    'next_step',
    'next_step_on',
  ];
  for (const table of ['leads', 'opportunities']) {
    for (const column of texts) await addColumn(table, `${column} text`);
    await addColumn(table, 'next_step_user_id integer references users on delete set null');
    await index(table, ['next_step_on'], { where: 'next_step_on is not null' });
  }
}

async function extendProposals(schema: SchemaBuilder): Promise<void> {
  const ofProposal = 'proposal_id integer not null references proposals on delete cascade';
  await schema.addColumn('proposals', 'valid_until text');
  await schema.addColumn('proposals', 'terms text');
  await schema.recordTable('proposal_lines', [
    ofProposal,
    'kind text not null',
    'description text not null',
    'quantity bigint not null',
    'unit_price bigint not null',
    'included_hours bigint',
    'overage_rate bigint',
  ]);
  await schema.index('proposal_lines', ['proposal_id']);
  await schema.recordTable('proposal_emails', [
    ofProposal,
    'user_id integer not null references users',
    'mail_id integer not null references outgoing_mail',
  ]);
  await schema.index('proposal_emails', ['proposal_id']);
  await schema.insertRecords('email_texts', [EMAIL_TEXT]);
  await schema.insertRecords('pdf_templates', [PDF_TEXT]);
}

async function addHandover({ addColumn, index }: SchemaBuilder): Promise<void> {
  const links = { contract_id: 'contracts', project_id: 'projects', products_sale_id: 'sales' };
  for (const [column, table] of Object.entries(links)) {
    await addColumn('opportunities', `${column} integer references ${table} on delete set null`);
    await index('opportunities', [column], { where: `${column} is not null` });
  }
}

/** Comercial gets it only while it still closes deals. */
async function grantHandover(db: UntypedDb): Promise<void> {
  const role = await db
    .selectFrom('roles')
    .select('permissions')
    .where('slug', '=', 'sales')
    .executeTakeFirst();
  const held = JSON.parse((role?.permissions as string | undefined) ?? '[]') as string[];
  if (!held.includes('opportunities.update') || !held.includes('sale.store')) return;
  const granted = JSON.stringify([...new Set([...held, 'opportunities.handover'])]);
  await sql`update roles set permissions = ${granted} where slug = 'sales'`.execute(db);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await addProspects(schema);
  await extendProposals(schema);
  await addHandover(schema);
  await grantHandover(schema.db);
}

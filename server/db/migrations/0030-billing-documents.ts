import type { SchemaBuilder } from '../schema-builder';

const GREETING = '<p>Olá,</p>';
const PIX =
  '{% if pix %}<p>Para pagar por Pix, leia o QR Code do PDF ou copie este código:</p><p>{{ pix }}</p>{% endif %}';
const SIGNATURE = '<p>{{ empresa }}</p>';

const EMAIL_TEXTS = [
  {
    slug: 'invoice',
    subject: 'Fatura {{ fatura }} de {{ empresa }} ({{ mes }})',
    body: [
      GREETING,
      '<p>Segue em anexo a fatura {{ fatura }} de <strong>{{ cliente }}</strong>, referente a {{ mes }}, com o demonstrativo de horas.</p>',
      '{% if em_aberto %}<p>O valor a pagar é <strong>{{ em_aberto }}</strong>, com vencimento em {{ vencimento }}.</p>{% else %}<p>Não há valor a pagar.</p>{% endif %}',
      PIX,
      SIGNATURE,
    ],
  },
  {
    slug: 'invoice-reminder',
    subject: 'Lembrete: a fatura {{ fatura }} de {{ empresa }} venceu em {{ vencimento }}',
    body: [
      GREETING,
      '<p>Ainda não identificamos o pagamento de <strong>{{ em_aberto }}</strong> da fatura {{ fatura }} de {{ cliente }}, que venceu em {{ vencimento }}. Ela segue em anexo.</p>',
      PIX,
      '<p>Se o pagamento já foi feito, desconsidere este lembrete.</p>',
      SIGNATURE,
    ],
  },
  {
    slug: 'client-statement',
    subject: 'Demonstrativo de horas de {{ empresa }} ({{ periodo }})',
    body: [
      GREETING,
      '<p>Segue em anexo o demonstrativo de horas de <strong>{{ cliente }}</strong>, de {{ periodo }}.</p>',
      SIGNATURE,
    ],
  },
];

const PDF_TEXTS = [
  {
    slug: 'invoice',
    title: 'Fatura',
    description:
      '<p>Esta fatura cobra os serviços prestados por {{ empresa }} a <strong>{{ cliente }}</strong>, referentes a {{ mes }}. Ela não substitui a nota fiscal.</p>',
  },
  {
    slug: 'client-statement',
    title: 'Demonstrativo de horas',
    description:
      '<p>Este demonstrativo traz todas as horas e despesas de {{ empresa }} a serviço de <strong>{{ cliente }}</strong> no período de {{ periodo }}.</p>',
  },
];

export async function up({ recordTable, index, insertRecords }: SchemaBuilder): Promise<void> {
  await recordTable('billing_letters', [
    'kind text not null',
    'client_id integer not null references clients on delete cascade',
    'invoice_id integer references invoices',
    'step integer',
    'start_date text',
    'end_date text',
    'recipient text',
    'user_id integer references users on delete set null',
    'mail_id integer references outgoing_mail',
    'fault text',
  ]);
  await index('billing_letters', ['invoice_id', 'step', 'recipient'], { unique: true });
  await index('billing_letters', ['client_id', 'start_date']);
  await index('billing_letters', ['mail_id']);
  await recordTable('service_notes', [
    'invoice_id integer not null unique references invoices',
    'number text not null',
    'service_code text',
    'file_id integer references files',
    'access_key text',
    'issuer_tax_id text',
    'client_tax_id text',
    ...['gross', 'withheld', 'net', 'total'].map((amount) => `${amount} bigint`),
  ]);
  await insertRecords(
    'email_texts',
    EMAIL_TEXTS.map((text) => ({ ...text, body: text.body.join('\n') })),
  );
  await insertRecords('pdf_templates', PDF_TEXTS);
}

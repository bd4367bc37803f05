import type { SchemaBuilder } from '../schema-builder';

export async function up({ recordTable, insertRecords }: SchemaBuilder): Promise<void> {
  await recordTable('email_texts', [
    'slug text not null unique',
    'subject text not null',
    'body text not null',
  ]);
  await insertRecords('email_texts', [
    {
      slug: 'password-recovery',
      subject: '{{ empresa }}: código para redefinir a sua senha',
      body: [
        '<p>Olá, {{ usuario }}.</p>',
        '<p>Use este código para criar uma nova senha:</p>',
        '<h2>{{ codigo }}</h2>',
        '<p>Ele vale por {{ minutos }} minutos e só pode ser usado uma vez.</p>',
        '<p>Se não foi você quem pediu, ignore esta mensagem: a sua senha continua a mesma.</p>',
        '<p>{{ empresa }}</p>',
      ].join('\n'),
    },
  ]);

  await recordTable('pdf_templates', [
    'slug text not null unique',
    'title text not null',
    'description text not null',
  ]);
  await insertRecords('pdf_templates', [
    {
      slug: 'ticket-report',
      title: 'Relatório de tickets',
      description: [
        '<p>Este relatório apresenta os atendimentos prestados por {{ empresa }} a <strong>{{ cliente }}</strong> no período de {{ periodo }}, com as horas e as despesas de cada ticket.</p>',
        '<p>Em caso de dúvida sobre algum lançamento, fale com o seu gerente de conta.</p>',
      ].join('\n'),
    },
    {
      slug: 'service-order',
      title: 'Pedido ao fornecedor',
      description: [
        '<p>{{ empresa }} solicita a <strong>{{ fornecedor }}</strong> o fornecimento dos itens{% if cliente %} destinados a {{ cliente }},{% endif %} conforme o pedido {{ pedido }}.</p>',
        '<p>Pedimos que confirme o recebimento e o prazo de entrega, e que informe o número do pedido na nota fiscal.</p>',
      ].join('\n'),
    },
  ]);
}

import { expect, test } from 'vitest';
import { renderEmailText } from '@server/platform/texts/email/render';
import { renderPdfText } from '@server/platform/texts/pdf/render';
import { DECLARED_TEXTS } from '@server/platform/texts/declarations';
import { emailTexts } from '@shared/api/platform/email-texts';
import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const recovery = { id: 1 };
const report = { id: 1 };

const recoveryMail = (values) =>
  server.app.write((scope) => renderEmailText(scope, 'password-recovery', values));

test('every declared text has a row, whose default wording is saved again unchanged', async () => {
  const mails = (await admin.call(emailTexts.list, { query: { perPage: 100 } })).data;
  const pdfs = (await admin.call(pdfTemplates.list, { query: { perPage: 100 } })).data;
  expect([...mails, ...pdfs].map(({ slug }) => slug!).toSorted()).toEqual(
    DECLARED_TEXTS.map(({ slug }) => slug).toSorted(),
  );
  for (const mail of mails) {
    expect(await admin.call(emailTexts.update, { params: mail, body: mail })).toEqual(mail);
  }
  for (const pdf of pdfs) {
    expect(await admin.call(pdfTemplates.update, { params: pdf, body: pdf })).toEqual(pdf);
  }
});

test('texts are found by slug, subject and name', async () => {
  for (const search of ['password-rec', 'CODIGO redefinir']) {
    expect((await admin.call(emailTexts.list, { query: { search } })).data).toMatchObject([recovery]);
  }
  expect(
    (await admin.call(pdfTemplates.list, { query: { search: 'relatorio de tickets' } })).data,
  ).toMatchObject([report]);
  expect(await admin.faults(emailTexts.list, { query: { sort: 'body' } })).toHaveProperty('sort');
  expect((await admin.send(pdfTemplates.show, { params: { id: 999 } })).status).toBe(404);
});

test('a preview fills a wording with the examples, and saves nothing', async () => {
  const before = await admin.call(emailTexts.show, { params: recovery });
  const body = {
    subject: 'Oi, {{ usuario }}',
    body: '<p>{{ codigo }}{% if minutos &gt; 5 %}, sem pressa{% endif %}</p>',
  };
  expect(await admin.call(emailTexts.preview, { params: recovery, body })).toEqual({
    subject: 'Oi, Ana Exemplo',
    html: '<p>48201937, sem pressa</p>',
  });
  expect(await admin.call(emailTexts.show, { params: recovery })).toEqual(before);
  expect(
    await admin.call(pdfTemplates.preview, {
      params: report,
      body: { description: '{{ cliente | upcase }}' },
    }),
  ).toEqual({ html: 'METALÚRGICA MODELO' });
});

test('values stay text: escaped in the body, and on one line in the subject', async () => {
  const body = {
    subject: 'Para {{ usuario }}',
    body: '<p>{{ usuario }}</p><a href="{{ codigo }}">abrir</a>',
  };
  await admin.call(emailTexts.update, { params: recovery, body });
  expect(
    await recoveryMail({ usuario: '<b>A & B</b>\r\nBcc: {{ codigo }}', codigo: 'javascript:void(0)' }),
  ).toEqual({
    subject: 'Para <b>A & B</b> Bcc: {{ codigo }}',
    html: '<p>&lt;b&gt;A &amp; B&lt;/b&gt;<br />Bcc: {{ codigo }}</p><a>abrir</a>',
  });
});

test('a PDF text leaves out what has no value', async () => {
  const values = { pedido: 7, fornecedor: 'F', empresa: 'E', cliente: '' };
  expect(await server.app.write((scope) => renderPdfText(scope, 'service-order', values))).toContain(
    'dos itens conforme o pedido 7.</p>',
  );
});

test('script is dropped on saving', async () => {
  const html = '<p onclick="run()">{{ codigo }}<script>run()</script><img src="x" onerror="run()"></p>';
  const clean = '<p>{{ codigo }}<img src="x" /></p>';
  expect((await admin.call(emailTexts.update, { params: recovery, body: { body: html } })).body).toBe(clean);
  const description = html.replace('codigo', 'cliente');
  await admin.call(pdfTemplates.update, { params: report, body: { description } });
  expect((await admin.call(pdfTemplates.show, { params: report })).description).toBe(
    clean.replace('codigo', 'cliente'),
  );
});

test.each([
  ['<p>&nbsp;</p>', 'Texto é requerido'],
  ['<textarea>nada</textarea>', 'não tem nada que possa ser exibido'],
  ['{{ clinte }}', '“clinte” não existe neste texto. Use: cliente, periodo, empresa'],
  ['{% if cliente %}a{% else %}{{ saldo }}{% endif %}', '“saldo” não existe'],
  ['{{ cliente.constructor }}', '“cliente.constructor” não existe'],
  ['<p>Olá {{ cliente</p>', '“{{ cliente” está incompleto'],
  ['Olá {{ cliente } e {{ empresa }}', '“{{ cliente }” está incompleto'],
  ['Olá { cliente }}', '“{ cliente }}” está incompleto'],
  ['Olá {cliente}', '“{cliente}” está incompleto'],
  ['Olá {{ }}', '“{{ }}” está mal escrito'],
  ['Olá {{ <b>cliente</b> }}', 'está mal escrito'],
  ['Olá {{ cliente empresa }}', '“{{ cliente empresa }}” está mal escrito'],
  ['Olá {{ cliente | raw }}', '“{{ cliente | raw }}” está mal escrito'],
  ['{% if cliente %}sem fim', '“{% if cliente %}”'],
  ['{% include "package.json" %}', '“{% include "package.json" %}” não é aceito'],
  ['{% for i in (1..999999999) %}a{% endfor %}', 'não é aceito'],
  ['{{ (1..999999999) | join }}', 'Simplifique'],
  ['{{ cliente }}'.repeat(501), 'no máximo 500 marcadores'],
])('wording %# is refused, and nothing changes', async (description, message) => {
  const before = await admin.call(pdfTemplates.show, { params: report });
  for (const endpoint of [pdfTemplates.update, pdfTemplates.preview]) {
    expect((await admin.faults(endpoint, { params: report, body: { description } })).description).toContain(
      message,
    );
  }
  expect(await admin.call(pdfTemplates.show, { params: report })).toEqual(before);
});

test('an e-mail needs a subject of one line, and its essential placeholder', async () => {
  const faults = (body) => admin.faults(emailTexts.update, { params: recovery, body });
  expect(await faults({ subject: '', body: '' })).toEqual({
    subject: 'Assunto é requerido',
    body: 'Corpo é requerido',
  });
  expect(await faults({ subject: 'a\nBcc: b' })).toEqual({ subject: 'O assunto deve ter uma só linha' });
  expect((await faults({ subject: '{{ nome }}' })).subject).toContain('“nome” não existe');
  expect(await faults({ body: '<p>Olá</p>' })).toEqual({
    body: 'Este texto precisa do marcador {{ codigo }}.',
  });
});

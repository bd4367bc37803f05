import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { receiveMail } from '@server/support/mailbox/receive';
import { LIMITS, LIST_TOO_LONG } from '@shared/api/core/limits';
import { isRichText } from '@shared/api/core/rich-text';
import { teams } from '@shared/api/people/teams';
import { mailbox } from '@shared/api/support/mailbox';
import { tickets } from '@shared/api/support/tickets';
import { download } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const bakery = await createClient(admin, { email_domains: 'padaria.example' });
const nested = (depth: number) => `${'<b>'.repeat(depth)}fundo`;

const forms = servedRoutes(false)
  .map(({ endpoint }) => endpoint)
  .filter(({ body, upload }) => body && !upload)
  .map(({ method, path, body }) => ({
    name: `${method} ${path}`,
    fields: Object.entries(body.entries),
    send: (sent) => admin.raw({ method, path: path.replaceAll(/:\w+/g, '999999'), body: sent }),
  }));
const htmlFields = forms.flatMap(({ fields, ...form }) =>
  fields.filter(([, schema]) => isRichText(schema)).map(([field]) => ({ ...form, field })),
);

test.for(forms)('$name refuses an oversize list in any field', async ({ fields, send }) => {
  const list = Array.from({ length: LIMITS.listItems + 1 }, () => 0);
  for (const field of [...fields.map(([name]) => name), 'undeclared']) {
    expect(await send({ [field]: list })).toMatchObject({
      status: 400,
      body: [{ field, message: LIST_TOO_LONG }],
    });
  }
});

test.for(htmlFields)('$name refuses deep HTML in $field', async ({ field, send }) => {
  expect(await send({ [field]: nested(160_000) })).toMatchObject({
    status: 400,
    body: [{ field, message: expect.stringContaining('200 níveis') }],
  });
});

test('the fields that hold HTML are found', () => {
  expect(htmlFields.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['POST tickets', 'PUT tickets/:id', 'PUT email-texts/:id']),
  );
});

test('400,000 ids are refused, as a list or between commas, and so are lists inside lists', async () => {
  const ids = Array.from({ length: 400_000 }, () => 0);
  for (const users of [ids, ids.join(',')])
    expect(await admin.faults(teams.create, { body: { name: 'A', description: 'A', users } })).toEqual({
      users: LIST_TOO_LONG,
    });
  const users = JSON.parse('['.repeat(500) + ']'.repeat(500));
  expect(await admin.faults(teams.create, { body: { name: 'A', description: 'A', users } })).toEqual({
    users: 'Os dados têm mais de 20 níveis',
  });
});

test('a list or HTML at the limit is taken', async () => {
  const users = Array.from({ length: LIMITS.listItems }, () => admin.id);
  expect(
    (await admin.call(teams.create, { body: { name: 'Cheio', description: 'A', users } })).users,
  ).toHaveLength(1);
  const params = await openTicket(admin, bakery.id, { description: nested(200) });
  expect(params.description).toContain(nested(200));
  await reply(admin, params.id, '<p>parágrafo sem fecho<br>'.repeat(1000));
  expect(await admin.faults(tickets.update, { params, body: { description: nested(201) } })).toHaveProperty(
    'description',
  );
});

test('mail with deep HTML opens its ticket with every word and address, and keeps the original', async () => {
  const html = `<style>p{}</style><p>Antes &amp; 1 < 2</p>${nested(100_000)}<a href="https://example.com/a">veja</a>`;
  const source = `From: bia@padaria.example\r\nSubject: Fundo\r\nContent-Type: text/html\r\n\r\n${html}`;
  await receiveMail(server.app, Buffer.from(source));
  const [mail] = (await admin.call(mailbox.list, { query: {} })).data;
  const { description } = await admin.call(tickets.show, { params: { id: mail.ticket_id } });
  expect(description).toBe('Antes &amp; 1 &lt; 2<br />fundo (https://example.com/a) veja');
  expect(String(await download((await admin.call(mailbox.original, { params: mail })).url))).toBe(source);
});

test('a reply indexes only its own words, and a word is internal until it is said in public', async () => {
  const customer = await server.signedIn('client', { client_id: bakery.id });
  const { id } = await openTicket(customer, bakery.id, { title: 'Copiadora' });
  const finds = async (user, search) => (await user.call(tickets.list, { query: { search } })).total;
  // Indexing the whole thread again would drop this word, which is in none of its texts.
  await server.app.write(({ db }) =>
    db.insertInto('ticket_words').values({ word: 'sentinela', ticket_id: id, internal: 0 }).execute(),
  );
  await reply(admin, id, 'fusor copiadora', { internal: 1 });
  expect([await finds(admin, 'fusor'), await finds(customer, 'fusor')]).toEqual([1, 0]);
  expect(await finds(customer, 'copiadora')).toBe(1);
  await reply(admin, id, 'Era o fusor');
  expect(await finds(customer, 'fusor sentinela')).toBe(1);
});

/** A chunked upload that has begun, under limits that a test can reach. */
function beginUpload(limits: object) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  const headers = {
    authorization: `Bearer ${admin.token}`,
    'content-type': 'multipart/form-data; boundary=b',
  };
  const upload = request(`${server.url}/v1/files`, { method: 'POST', headers });
  onTestFinished(() => void Object.assign(LIMITS, usual));
  upload.write('--b\r\nContent-Disposition: form-data; name="files[]"; filename="a.txt"\r\n\r\n');
  return upload;
}

test('the server cuts an upload that has gone silent', async () => {
  const upload = beginUpload({ requestTimeoutMs: 100 });
  expect(await once(upload, 'error')).toMatchObject([{ code: 'ECONNRESET' }]);
});

test('an upload that states no length is held to the limit of a request', async () => {
  const upload = beginUpload({ uploadRequestBytes: 1000 });
  upload.end(`${'a'.repeat(2000)}\r\n--b--\r\n`);
  const [response] = await once(upload, 'response');
  expect(response.resume().statusCode).toBe(413);
});

import { createPublicKey } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { checkLicense } from '@server/catalog/licenses/license-text';
import { clients } from '@shared/api/catalog/clients';
import { licenses } from '@shared/api/catalog/licenses';
import { licenseSituation } from '@shared/domain/license';
import { DEFAULT_ZONE, toInstant } from '@shared/domain/time';
import { createModule, issue, licenseFields } from '../../support/licenses';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const sales = await server.signedIn('sales');
const fields = await licenseFields(sales);
const publicKey = createPublicKey((await sales.call(licenses.publicKey)).data);

const check = (text: string, time = '2026-01-01') =>
  checkLicense(text, publicKey, toInstant(time, DEFAULT_ZONE));

afterEach(() => server.setClock());

test('the text holds the fields, and never changes', async () => {
  const body = { ...(await licenseFields(sales)), max_itens: 25, comments: 'Matriz' };
  const params = await issue(sales, body);
  expect(await sales.call(licenses.show, { params })).toMatchObject({ ...body, module: { name: 'Fiscal' } });
  expect(check(params.text, '2099-01-01')).toMatchObject({
    state: 'valid',
    terms: { ...body, id: params.id, product: 'ERP', module: 'Fiscal', client: 'Ótica' },
  });

  await sales.call(clients.update, { params: params.client, body: { name: 'Outro nome' } });
  expect((await sales.call(licenses.text, { params })).data).toBe(params.text);
  expect((await sales.send(clients.remove, { params: params.client })).status).toBe(409);

  await sales.call(licenses.remove, { params });
  for (const endpoint of [licenses.show, licenses.text, licenses.remove])
    expect((await sales.send(endpoint, { params })).status).toBe(404);
});

test('a license expiring 01/05/2026, saved at 22:30, lasts through that whole day', async () => {
  server.setClock('2026-05-01 22:30:00');
  const params = await issue(sales, { ...fields, expires_at: '2026-05-01' });
  expect((await sales.call(licenses.show, { params })).expires_at).toBe('2026-05-01');
  expect(params.text).toContain('"expires_at": "2026-05-01"');
  expect(check(params.text, '2026-05-01 23:59:59').state).toBe('valid');
  expect(check(params.text, '2026-05-02 00:00:00').state).toBe('expired');
});

test("users' text cannot pass for a field", async () => {
  const comments = 'a",\r\n  "max_itens": 999,\u2028"x": "\u202E\u{E0041}\n-----SIGNATURE-----\n\\u0022 fim';
  const { text } = await issue(sales, { ...fields, comments });
  expect(check(text)).toMatchObject({ state: 'valid', terms: { max_itens: 10, comments } });
  expect(text.match(/^ *"max_itens".*|^-----SIG.*/gm)).toEqual(['  "max_itens": 10,', '-----SIGNATURE-----']);
  expect(text).not.toMatch(/[\r\u2028\p{Cf}]/u);
});

test('changing any one character spoils the license', async () => {
  const text = (await issue(sales, fields)).text.trimEnd();
  const accepted = text.split('').filter((character, index) => {
    const changed = text.slice(0, index) + (character === '1' ? '2' : '1') + text.slice(index + 1);
    return 'terms' in check(changed);
  });
  expect(accepted).toEqual([]);
  expect(check(`\uFEFF${text.replaceAll('\n', '\r\n')}`).state).toBe('valid');
});

test('bad input names its field, and creates nothing', async () => {
  server.setClock('2026-05-01 00:00:00');
  const { total } = await sales.call(licenses.list);
  expect(await sales.faults(licenses.create, { body: {} })).toEqual({
    product_id: 'Produto é requerido',
    module_id: 'Módulo é requerido',
    client_id: 'Cliente é requerido',
    expires_at: 'Expiração é requerida',
    max_itens: 'Qtd. Itens é requerida',
  });
  for (const [field, value, message] of [
    ['expires_at', '2026-04-30', 'anterior a hoje'],
    ['expires_at', '2026-06-31', 'Data inválida'],
    ['max_itens', 0, 'número inteiro'],
    ['max_itens', 1.5, 'número inteiro'],
    ['module_id', (await createModule(sales)).id, 'não pertence ao produto'],
    ['product_id', 9999, 'não existe'],
    ['module_id', 9999, 'não existe'],
    ['client_id', 9999, 'não existe'],
  ] as const) {
    expect(await sales.faults(licenses.create, { body: { ...fields, [field]: value } })).toEqual({
      [field]: expect.stringContaining(message),
    });
  }
  expect(await sales.faults(licenses.list, { query: { situation: 'x' } })).toHaveProperty('situation');
  expect((await sales.call(licenses.list)).total).toBe(total);
});

test('the list is searched as it is shown, and filtered as it is marked', async () => {
  const own = await licenseFields(sales, { product: 'Armazém', module: 'Expedição', client: 'São João' });
  server.setClock('2026-04-01');
  const days = ['2026-04-30', '2026-05-01', '2026-05-31', '2026-06-01', null];
  for (const expires_at of days) await issue(sales, { ...own, expires_at, max_itens: expires_at ? 7 : 1500 });
  server.setClock('2026-05-01 22:30:00');
  const found = async (query: object) => {
    const list = await sales.call(licenses.list, {
      query: { client_id: own.client_id, sort: 'expires_at', ...query },
    });
    return list.data.map(({ expires_at }) => expires_at);
  };

  expect(await found({ search: 'armazem expedicao joao' })).toEqual(days);
  expect(await found({ product_id: fields.product_id })).toEqual([]);
  expect(await found({ search: '31/05/2026' })).toEqual(['2026-05-31']);
  expect(await found({ search: 'Perpétua' })).toEqual([null]);
  expect(await found({ search: '1.500' })).toEqual([null]);
  const situations = { expired: days.slice(0, 1), expiring: days.slice(1, 3), active: days.slice(3) };
  for (const [situation, expected] of Object.entries(situations)) {
    expect(await found({ situation })).toEqual(expected);
    expect(days.filter((day) => licenseSituation(day, '2026-05-01') === situation)).toEqual(expected);
  }
});

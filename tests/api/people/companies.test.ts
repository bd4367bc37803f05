import { expect, test } from 'vitest';
import { jobs } from '@server/people/companies/jobs';
import { addresses } from '@shared/api/platform/addresses';
import { companies } from '@shared/api/people/companies';
import { files, LOGO_DIR } from '@shared/api/platform/files';
import { download, upload } from '../../support/api-client';
import { CNPJ } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const own = { id: 1 };

async function sendImage(content: string, dir = LOGO_DIR) {
  const input = {
    body: { dir },
    files: [upload('marca nova.svg', `<svg>${content}</svg>`, 'image/svg+xml')],
  };
  return (await admin.call(files.create, input))[0].url;
}
const isServed = async (url: string) => (await fetch(url, { method: 'HEAD' })).ok;

const createCompany = (fields: { logo_url: string; [field: string]: unknown }) =>
  admin.call(companies.create, {
    body: { name: 'Filial', title: 'Filial', primary_color: '#0F766E', secondary_color: '#fa0', ...fields },
  });

test('a company is created, found, changed and removed with its address and logo', async () => {
  const address = await admin.call(addresses.create, { body: { city: 'Recife' } });
  const logo_url = await sendImage('filial');
  const params = await createCompany({ logo_url, cnpj: CNPJ, main_address_id: address.id });
  expect(params).toMatchObject({
    logo_url,
    cnpj: '11222333000181',
    primary_color: '#0f766e',
    active: 1,
    address,
  });
  expect((await admin.call(companies.list, { query: { search: CNPJ } })).data).toEqual([params]);

  await admin.call(companies.update, { params, body: { active: 0 } });
  expect(await admin.call(companies.show, { params })).toMatchObject({
    active: 0,
    logo_url,
    title: 'Filial',
  });
  expect(String(await download(logo_url))).toBe('<svg>filial</svg>');

  await admin.call(companies.remove, { params });
  expect((await admin.send(companies.show, { params })).status).toBe(404);
  expect((await admin.send(addresses.show, { params: address })).status).toBe(404);
  expect(await isServed(logo_url)).toBe(false);
});

test('bad input names its field', async () => {
  expect(
    await admin.faults(companies.create, { body: { cnpj: '11.222.333/0001-80', tertiary_color: 'red;' } }),
  ).toEqual({
    name: 'Nome é requerido',
    title: 'Título é requerido',
    logo_url: 'Logo URL é requerido',
    primary_color: 'Cor Primária é requerida',
    secondary_color: 'Cor Secundária é requerida',
    tertiary_color: 'Cor inválida: use o formato #RRGGBB',
    cnpj: 'CNPJ inválido',
  });
  const attachment = await sendImage('privado', 'orders/attachments');
  for (const [url, cause] of [
    [attachment, 'não foi enviado como logo'],
    [attachment.split('?')[0], 'não encontrado'],
    ['javascript:void 0', 'https://'],
    ['logo.png', 'https://'],
  ]) {
    const faults = await admin.faults(companies.update, { params: own, body: { menu_logo_url: url } });
    expect(faults.menu_logo_url).toContain(cause);
  }
});

test('the own company brands the login page, and cannot be removed', async () => {
  const body = { title: 'Nossa Marca', login_logo_url: await sendImage('login') };
  await admin.call(companies.update, { params: own, body });
  expect(await server.nobody.call(companies.branding)).toMatchObject(body);
  expect(await admin.send(companies.remove, { params: own })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('empresa principal') },
  });
});

test('a logo survives a change of port, and is deleted when its last use goes', async () => {
  const url = await sendImage('dupla');
  const params = await createCompany({ logo_url: url.replace(/:\d+/, ':1'), menu_logo_url: url });
  expect(params.logo_url).toBe(url);

  const outside = 'https://marca.example/logo.png';
  const changed = await admin.call(companies.update, { params, body: { logo_url: outside } });
  expect(changed).toMatchObject({ logo_url: outside, menu_logo_url: url });
  expect(await isServed(url)).toBe(true);

  const logo_url = await sendImage('outra');
  const body = { logo_url, menu_logo_url: null };
  expect(await admin.call(companies.update, { params, body })).toMatchObject(body);
  expect(await isServed(url)).toBe(false);
});

test('a logo that no company took is deleted after a day', async () => {
  server.setClock('2026-03-10 09:00:00');
  const urls = [await sendImage('esquecido'), await sendImage('em uso')];
  await createCompany({ logo_url: urls[1] });
  server.setClock('2026-03-11 10:00:00');
  urls.push(await sendImage('recente'));
  await jobs[0].run(server.app, new AbortController().signal);
  server.setClock();
  expect(await Promise.all(urls.map(isServed))).toEqual([false, true, true]);
});

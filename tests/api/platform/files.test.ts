import { readdirSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { LIMITS } from '@shared/api/core/limits';
import { files } from '@shared/api/platform/files';
import { download, upload } from '../../support/api-client';
import { logHours } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const consultant = await server.signedIn('consultant');
const blobCount = () => readdirSync(path.join(server.dataDir, 'files')).length;

afterEach(() => server.setClock());

test('a file is private, whatever `public` says, and its link expires', async () => {
  server.setClock('2026-03-10 09:00:00');
  const body = { public: 1, dir: 'orders/attachments' };
  const [params] = await consultant.call(files.create, {
    body,
    files: [upload('../ata "final".html', '<script>', 'text/html')],
  });
  const response = await fetch(params.file.url);
  expect(await response.text()).toBe('<script>');
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="[^"/]+";/);
  expect((await fetch(params.url.split('?')[0])).status).toBe(404);
  expect((await admin.send(files.show, { params })).status).toBe(403);
  expect((await admin.call(files.list)).total).toBe(0);

  server.setClock('2026-03-10 11:00:00');
  expect((await fetch(params.url)).status).toBe(404);
  await consultant.call(files.update, { params, body: { name: 'ata.html' } });
  expect(String(await download((await consultant.call(files.show, { params })).url))).toBe('<script>');
  await consultant.call(files.remove, { params });
  expect(blobCount()).toBe(0);
});

test('a logo is public, sandboxed, and only from someone who edits companies', async () => {
  const input = { body: { dir: 'company/logos' }, files: [upload('logo.svg', '<svg/>', 'image/svg+xml')] };
  const [{ url }] = await admin.call(files.create, input);
  expect(url).not.toContain('?');
  expect((await fetch(url)).headers.get('content-security-policy')).toContain('sandbox');
  expect((await consultant.send(files.create, input)).status).toBe(403);
  expect((await admin.faults(files.create, { ...input, files: [upload('logo.txt', 'x')] })).files).toContain(
    'imagem',
  );
});

test('a logo is judged by what it holds, not by its name', async () => {
  const named = (content) => ({
    body: { dir: 'company/logos' },
    files: [upload('logo.png', content, 'image/png')],
  });
  for (const content of ['só texto', '', '<html><svg/></html>'])
    expect((await admin.faults(files.create, named(content))).files).toContain('“logo.png” não é');
  const [{ url }] = await admin.call(files.create, named('\uFEFF<?xml version="1.0"?>\n<!-- a -->\n<svg/>'));
  expect((await fetch(url)).headers.get('content-type')).toContain('image/svg+xml');
});

test('a URL sent back resolves on any port, but only with its signature', async () => {
  const [{ url }] = await consultant.call(files.create, { body: {}, files: [upload('nota.txt', 'nota')] });
  const params = await logHours(consultant, '2026-03-10 09:00:00', '2026-03-10 10:00:00');
  expect(
    await consultant.faults(activities.update, { params, body: { attachment: url.split('?')[0] } }),
  ).toHaveProperty('attachment');
  const moved = await consultant.call(activities.update, {
    params,
    body: { attachment: url.replace(/:\d+/, ':1') },
  });
  expect(String(await download(moved.attachment))).toBe('nota');
});

test('an oversize or cut-off upload is refused and leaves nothing behind', async () => {
  const before = blobCount();
  const tooBig = [upload('pequeno.txt', 'x'), upload('grande.bin', new Uint8Array(LIMITS.uploadBytes + 1))];
  expect(await admin.send(files.create, { files: tooBig })).toMatchObject({
    status: 413,
    body: { message: 'O arquivo "grande.bin" passa do limite de 25 MB.' },
  });
  const cutOff = await fetch(`${server.url}/v1/files`, {
    method: 'POST',
    headers: { authorization: `Bearer ${admin.token}`, 'content-type': 'multipart/form-data; boundary=b' },
    body: '--b\r\nContent-Disposition: form-data; name="files[]"; filename="a.txt"\r\n\r\nmetade',
  });
  expect(await cutOff.json()).toMatchObject([{ message: expect.stringContaining('incompleto') }]);
  expect(await admin.faults(files.create, { body: {} })).toHaveProperty('files');
  expect(blobCount()).toBe(before);
});

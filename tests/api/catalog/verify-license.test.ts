import { spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { publicKeyText } from '@server/catalog/licenses/keys';
import { licenses } from '@shared/api/catalog/licenses';
import { issue, licenseFields } from '../../support/licenses';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const sales = await server.signedIn('sales');
const fields = await licenseFields(sales);
server.setClock('2020-01-01');
const valid = (await issue(sales, fields)).text;
const expired = (await issue(sales, { ...fields, expires_at: '2020-05-01' })).text;
const changed = valid.replace('"max_itens": 10', '"max_itens": 99');
const publicKey = (await sales.call(licenses.publicKey)).data;

const VERIFY = [path.resolve('dist/server/cli.js'), 'verify-license', 'license.lic'];
const WITH_KEY = [...VERIFY, '--public-key', 'license-public-key.pem'];

/** Runs Node in a folder that has just these two files, and must be left so. */
function run(args: string[], license: string | Buffer, key = publicKey) {
  const cwd = mkdtempSync(path.join(server.dataDir, 'client-'));
  writeFileSync(path.join(cwd, 'license.lic'), license);
  writeFileSync(path.join(cwd, 'license-public-key.pem'), key);
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(readdirSync(cwd)).toHaveLength(2);
  return { status, stdout, stderr };
}

const refused = (cause: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
const savedByWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

test('accepts a license with the saved key or the data folder, however Windows saved it', () => {
  expect(run(WITH_KEY, savedByWindows(valid), savedByWindows(publicKey))).toEqual({
    status: 0,
    stdout:
      'Licença válida.\nProduto: ERP\nMódulo: Fiscal\nCliente: Ótica\nExpiração: Perpétua\nQtd. Itens: 10\n',
    stderr: '',
  });
  const utf16 = Buffer.from(savedByWindows(valid), 'utf16le');
  expect(run([...VERIFY, '--data', server.dataDir], utf16).status).toBe(0);
});

test('refuses a changed, foreign, expired or incomplete license, and says which', () => {
  const otherKey = publicKeyText(generateKeyPairSync('ed25519').privateKey);
  expect(run(WITH_KEY, changed)).toEqual(refused('foi alterado'));
  expect(run(WITH_KEY, valid, otherKey)).toEqual(refused('outra instalação'));
  expect(run(WITH_KEY, expired)).toEqual(refused('valia até 01/05/2020'));
  expect(run(WITH_KEY, valid.slice(0, 200))).toEqual(refused('incompleto'));
});

test('says what is wrong with the key, and never makes one', () => {
  expect(run(VERIFY, valid)).toEqual(refused('--public-key'));
  expect(run(WITH_KEY, valid, 'texto')).toEqual(refused('não é uma chave pública'));
  expect(run([...VERIFY, '--public-key', 'outra.pem'], valid)).toEqual(refused('ler o arquivo outra.pem'));
  expect(run([...VERIFY, '--data', 'dados'], valid)).toEqual(refused('não tem uma chave'));
});

test("the documented example checks a license as the client's programmers are told", () => {
  const [, code] = /```js\r?\n(.+?)```/s.exec(readFileSync('docs/licenses.md', 'utf8'));
  const example = ['--input-type=module', '--eval', code];
  expect(run(example, savedByWindows(valid)).stdout).toBe('ERP, Fiscal: 10 items\n');
  expect(run(example, changed)).toEqual(refused('Error: Changed'));
  expect(run(example, expired)).toEqual(refused('Error: Expired'));
});

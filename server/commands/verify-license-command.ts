import { createPublicKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { formatDay } from '@shared/domain/calendar';
import { currentInstant } from '@shared/domain/time';
import { decodeText } from '../core/decode-text';
import { createKeyring } from '../core/keyring';
import { StartupError } from '../core/startup-error';
import { signingKey } from '../catalog/licenses/keys';
import { checkLicense } from '../catalog/licenses/license-text';
import { print } from './storage';

interface KeyOptions {
  publicKey?: string;
  data?: string;
}

const CAUSES = {
  malformed: 'Este arquivo não é uma licença do Expediente, ou está incompleto.',
  foreign: 'Licença recusada: foi assinada com a chave de outra instalação.',
  changed: 'Licença recusada: o arquivo foi alterado depois de assinado.',
};

const readText = (file: string): Promise<string> =>
  readFile(file).then(decodeText, () => {
    throw new StartupError(`Não foi possível ler o arquivo ${file}. Confira o caminho e a permissão.`);
  });

async function savedKey(file: string): Promise<KeyObject> {
  const pem = await readText(file);
  try {
    const key = createPublicKey(pem);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // Unreadable and of another kind get the same advice.
  }
  throw new StartupError(`O arquivo ${file} não é uma chave pública Ed25519 em formato PEM.`);
}

async function chosenKey({ publicKey, data }: KeyOptions): Promise<KeyObject> {
  if (publicKey) return savedKey(publicKey);
  if (!data) throw new StartupError('Informe a chave com --public-key, ou a pasta de dados com --data.');
  return createPublicKey(
    signingKey(createKeyring(data), () => {
      throw new StartupError(`A pasta ${data} não tem uma chave de licenças.`);
    }),
  );
}

export const command = new Command('verify-license')
  .description('confere um arquivo de licença, sem rede e sem banco de dados')
  .argument('<file>', 'o arquivo license.lic')
  .option('--public-key <file>', 'a chave pública salva na tela Licenças')
  .addOption(new Option('--data <dir>', 'usa a chave desta pasta de dados').env('EXPEDIENTE_DATA'))
  .action(async (file: string, options: KeyOptions) => {
    const verdict = checkLicense(await readText(file), await chosenKey(options), currentInstant());
    if (!('terms' in verdict)) throw new StartupError(CAUSES[verdict.state]);
    const { product, module, client, max_itens, expires_at } = verdict.terms;
    const expiry = expires_at ? formatDay(expires_at) : 'Perpétua';
    if (verdict.state === 'expired') throw new StartupError(`Licença expirada: valia até ${expiry}.`);
    print('Licença válida.');
    const facts = {
      Produto: product,
      Módulo: module,
      Cliente: client,
      Expiração: expiry,
      'Qtd. Itens': max_itens,
    };
    // A line break in a name must not pass for another fact.
    for (const [label, value] of Object.entries(facts))
      print(`${label}: ${String(value).replaceAll(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ')}`);
  });

import { generatePixPayload } from '@brazilian-utils/brazilian-utils/generate-pix-payload';
import { getPixKeyInfo } from '@brazilian-utils/brazilian-utils/get-pix-key-info';
import { invalid } from '../../core/refusals';
import type { Settings } from './queries';

/** The key as banks hold it: without punctuation, and a phone with +55. */
export function canonicalPixKey(typed: string): string {
  const key = getPixKeyInfo(typed);
  if (key) return key.value;
  throw invalid(
    'pix_key',
    'Chave Pix inválida. Use um CNPJ, um CPF, um e-mail, um celular ou uma chave aleatória.',
  );
}

/** The static "copia e cola" code for an invoice. Null without a key. */
export function pixCode(
  { pix_key, pix_city }: Settings,
  { company_name, number, net }: { company_name: string; number: number; net: number },
): string | null {
  if (!pix_key || !pix_city) return null;
  return generatePixPayload({
    key: pix_key,
    merchantName: company_name,
    merchantCity: pix_city,
    amount: net / 100,
    txid: `FATURA${number}`,
  });
}

import { applyMask } from './cnpj';

type AddressPart = 'zip_code' | 'street' | 'number' | 'complement' | 'neighborhood' | 'city' | 'state';

/** The 8 digits of a CEP typed with or without its mask, or null when it is anything else. */
export function cepDigits(typed: string): string | null {
  const digits = typed.replaceAll(/[\s.-]/g, '');
  return /^\d{8}$/.test(digits) ? digits : null;
}

/** `NN.NNN-NNN`. A foreign postal code stays as typed. */
export function formatCep(typed: string): string {
  const digits = cepDigits(typed);
  return digits ? applyMask(digits, '##.###-###') : typed;
}

const join = (parts: (string | null | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

export function formatAddress(address: Partial<Record<AddressPart, string | null>>): string {
  return join(
    [
      join([address.street, address.number, address.complement], ', '),
      address.neighborhood,
      join([address.city, address.state], '/'),
      address.zip_code && `CEP ${formatCep(address.zip_code)}`,
    ],
    ' - ',
  );
}

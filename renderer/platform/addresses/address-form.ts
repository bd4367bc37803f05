import type { Save } from '@renderer/stores/saver';
import { addresses, addressForm, type Address } from '@shared/api/platform/addresses';
import { formatCep } from '@shared/domain/address';
import type * as v from 'valibot';

export type AddressPart = keyof typeof addressForm.entries;
export type AddressValues = Record<AddressPart, string | null>;

const PARTS = Object.keys(addressForm.entries) as AddressPart[];

/** Spread into a form's values, beside `addressForm.entries` in its schema. */
export function addressValues(address: Partial<AddressValues> | null | undefined): AddressValues {
  const values = Object.fromEntries(PARTS.map((part) => [part, address?.[part] ?? null])) as AddressValues;
  return { ...values, zip_code: values.zip_code && formatCep(values.zip_code) };
}

interface Owner {
  save: Save;
  changed: string[];
  record: { address: Address | null } | undefined;
}

/** A form's `prepare`: saves the address first, and puts its id in place of its fields. */
export async function saveAddressFirst(
  valid: v.InferOutput<typeof addressForm>,
  { save, changed, record }: Owner,
): Promise<object> {
  const isPart = (name: string): boolean => name in addressForm.entries;
  const others = Object.fromEntries(Object.entries(valid).filter(([name]) => !isPart(name)));
  const id = record?.address?.id;
  if (!changed.some(isPart)) return { ...others, main_address_id: id };
  const address = addressValues(valid);
  if (PARTS.every((part) => !address[part])) return { ...others, main_address_id: null };
  const saved = await save(addresses, address, { id });
  return { ...others, main_address_id: id ?? saved.id };
}

import type { Submission } from '@renderer/ui/form/use-form';
import { addresses, addressForm, type Address } from '@shared/api/platform/addresses';
import { asSeen } from '@shared/client/writing/types';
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

/** A form's `prepare`: saves the address first, and puts its id in place of its fields. */
export async function saveAddressFirst(
  valid: v.InferOutput<typeof addressForm>,
  { save, changed, record }: Submission<{ address: Address | null }>,
): Promise<object> {
  const isPart = (name: string): boolean => name in addressForm.entries;
  const others = Object.fromEntries(Object.entries(valid).filter(([name]) => !isPart(name)));
  const address = addressValues(valid);
  const stored = record?.address && asSeen(record.address);
  const isLeftAlone = stored && !changed.some(isPart);
  if (!isLeftAlone && PARTS.every((part) => !address[part]))
    return { ...others, main_address_id: record && null };
  return { ...others, main_address_id: (await save(addresses, address, { record: stored })).id };
}

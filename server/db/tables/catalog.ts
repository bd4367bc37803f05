import type { Generated } from 'kysely';
import type { Bit, RecordColumns } from './index';

interface ProviderColumns extends RecordColumns {
  name: string;
  type_id: number | null;
  cnpj: string | null;
  state_registration_number: string | null;
  main_address_id: number | null;
  accept_quote: Generated<Bit>;
  accept_mapping: Generated<Bit>;
  notes: string | null;
}

interface ProductColumns extends RecordColumns {
  provider_id: number;
  name: string;
  description: string;
  /** Eight digits, without the dots. */
  ncm: string | null;
  sku: string | null;
  part_number: string | null;
}

declare module './index' {
  interface Tables {
    provider_types: RecordColumns & { name: string };
    providers: ProviderColumns;
    products: ProductColumns;
    payment_methods: RecordColumns & { name: string; active: Generated<Bit> };
  }
}

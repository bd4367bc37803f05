import type { Generated } from 'kysely';
import type { ClientKind } from '@shared/api/catalog/clients';
import type { Day } from '@shared/domain/calendar';
import type { Bit, RecordColumns } from './columns';

export interface CatalogTables {
  clients: RecordColumns & {
    name: string;
    trading_name: string | null;
    kind: Generated<ClientKind>;
    cnpj: string | null;
    cpf: string | null;
    state_registration_number: string | null;
    city_registration_number: string | null;
    email_domains: string | null;
    /** Whether its users see their contracts' hours. */
    shows_quota: Generated<Bit>;
    sales_force_id: string | null;
    active: Generated<Bit>;
    notes: string | null;
    main_address_id: number | null;
  };
  contacts: RecordColumns & {
    display_name: string;
    email: string;
    phone_main: string | null;
    phone_mobile: string | null;
    notes: string | null;
    client_id: number | null;
  };
  /** With no `client_id`, the manager serves any client. */
  account_managers: RecordColumns & { user_id: number; client_id: number | null };
  provider_types: RecordColumns & { name: string };
  providers: RecordColumns & {
    email: string | null;
    name: string;
    type_id: number | null;
    cnpj: string | null;
    state_registration_number: string | null;
    main_address_id: number | null;
    accept_quote: Generated<Bit>;
    accept_mapping: Generated<Bit>;
    notes: string | null;
  };
  products: RecordColumns & {
    provider_id: number;
    name: string;
    description: string;
    /** Eight digits, without the dots. */
    ncm: string | null;
    sku: string | null;
    part_number: string | null;
  };
  product_modules: RecordColumns & { product_id: number; name: string; description: string };
  licenses: RecordColumns & {
    product_id: number;
    module_id: number;
    client_id: number;
    expires_at: Day | null;
    max_itens: number;
    comments: string | null;
  };
  license_texts: { license_id: number; content: string };
  payment_methods: RecordColumns & { name: string; active: Generated<Bit> };
}

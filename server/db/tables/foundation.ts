import type { Generated } from 'kysely';
import type { ClientKind } from '@shared/api/catalog/clients';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './index';

export interface AddressColumns extends RecordColumns {
  zip_code: string | null;
  street: string | null;
  number: string | null;
  complement: string | null;
  neighborhood: string | null;
  city: string | null;
  state: string | null;
}

export interface ClientColumns extends RecordColumns {
  name: string;
  trading_name: string | null;
  kind: Generated<ClientKind>;
  cnpj: string | null;
  cpf: string | null;
  state_registration_number: string | null;
  city_registration_number: string | null;
  email_domains: string | null;
  sales_force_id: string | null;
  active: Generated<Bit>;
  notes: string | null;
  main_address_id: number | null;
}

export interface UserColumns extends RecordColumns {
  name: string;
  /** In lower case, like `username`. */
  email: string;
  username: string | null;
  password_hash: string;
  role_id: number;
  client_id: number | null;
  active: Generated<Bit>;
}

export interface FileColumns extends RecordColumns {
  storage_key: string;
  name: string;
  type: string;
  size: number;
  public: Generated<Bit>;
  user_id: number | null;
}

export interface CompanyColumns extends RecordColumns {
  name: string;
  title: string | null;
  cnpj: string | null;
  active: Generated<Bit>;
  primary_color: string | null;
  secondary_color: string | null;
  tertiary_color: string | null;
  logo_file_id: number | null;
  login_logo_file_id: number | null;
  menu_logo_file_id: number | null;
  /** A logo kept on another site has a link instead of a file. */
  logo_link: string | null;
  login_logo_link: string | null;
  menu_logo_link: string | null;
  main_address_id: number | null;
}

export interface AuditColumns {
  id: Generated<number>;
  created_at: Instant;
  user_id: number | null;
  user_name: string | null;
  table_name: string;
  record_id: number | null;
  action: 'create' | 'update' | 'delete';
  /** JSON: `{column: [old, new]}`. */
  changes: string;
}

declare module './index' {
  interface Tables {
    /** `value` is JSON. */
    settings: { name: string; value: string };
    idempotent_replies: { fingerprint: string; reply: string | null; created_at: Instant };
    throttles: { name: string; attempts: number; expires_at: Instant };
    audit_log: AuditColumns;
    addresses: AddressColumns;
    clients: ClientColumns;
    /** `permissions` is a JSON list. */
    roles: RecordColumns & { name: string; slug: string; permissions: string };
    users: UserColumns;
    sessions: { token_hash: string; user_id: number; expires_at: Instant };
    teams: RecordColumns & { name: string; description: string };
    team_users: { team_id: number; user_id: number };
    files: FileColumns;
    companies: CompanyColumns;
  }
}

import type { Generated } from 'kysely';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './columns';

export interface PeopleTables {
  /** `permissions` is a JSON list. */
  roles: RecordColumns & { name: string; slug: string; permissions: string };
  users: RecordColumns & {
    name: string;
    /** In lower case, like `username`. */
    email: string;
    username: string | null;
    password_hash: string;
    role_id: number;
    client_id: number | null;
    active: Generated<Bit>;
  };
  sessions: { token_hash: string; user_id: number; expires_at: Instant };
  recovery_codes: { user_id: number; code_hash: string; expires_at: Instant };
  teams: RecordColumns & { name: string; description: string };
  team_users: { team_id: number; user_id: number };
  companies: RecordColumns & {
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
  };
}

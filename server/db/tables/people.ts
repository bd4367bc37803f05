import type { Generated } from 'kysely';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './columns';

export interface PeopleTables {
  /** `permissions` is a JSON list. */
  roles: RecordColumns & {
    name: string;
    slug: string;
    permissions: string;
    requires_two_factor: Generated<Bit>;
  };
  users: RecordColumns & {
    name: string;
    /** In lower case, like `username`. */
    email: string;
    username: string | null;
    password_hash: string;
    /** The authenticator app's secret, sealed. Null without two-factor sign-in. */
    two_factor_secret: string | null;
    /** The 30-second step of the last code accepted. */
    two_factor_step: number | null;
    role_id: number;
    client_id: number | null;
    active: Generated<Bit>;
    /** Someone took their access away. Other inactive users never had any, and only write by e-mail. */
    deactivated: Generated<Bit>;
  };
  sessions: {
    token_hash: string;
    user_id: number;
    expires_at: Instant;
    created_at: Instant | null;
    address: string | null;
    device: string | null;
    /** A second factor that this session has yet to confirm, sealed. */
    enrolment: string | null;
  };
  /** Stand in for the authenticator app, while `recovery_codes` recover a password. */
  two_factor_codes: { user_id: number; code_hash: string };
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

import type { RecordColumns } from './index';

export interface ContactColumns extends RecordColumns {
  display_name: string;
  email: string;
  phone_main: string | null;
  phone_mobile: string | null;
  notes: string | null;
  client_id: number | null;
}

declare module './index' {
  interface Tables {
    contacts: ContactColumns;
    /** With no `client_id`, the manager serves any client. */
    account_managers: RecordColumns & { user_id: number; client_id: number | null };
  }
}

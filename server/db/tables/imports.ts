import type { Generated } from 'kysely';
import type { ImportStatus } from '@shared/api/imports/imports';
import type { ImportKind } from '@shared/domain/import-fields';
import type { RecordColumns } from './columns';

type BillingTable = 'transactions' | 'contract_prices' | 'contracts';

/** What an import creates besides activities, which name their import themselves. */
export type CreatedTable =
  BillingTable | 'tickets' | 'contacts' | 'projects' | 'clients' | 'addresses' | 'users';

/** What an import may find stored, and perhaps change. */
export type HeldTable =
  BillingTable | 'activities' | 'clients' | 'addresses' | 'contacts' | 'employments' | 'tickets';

/** While it runs, `updated_at` is its sign of life. */
export interface ImportColumns extends RecordColumns {
  kind: ImportKind;
  name: string;
  status: ImportStatus;
  user_id: number | null;
  /** Kept while the import may yet run, or has refused rows to give back. */
  file_id: number | null;
  /** JSON, like `counts`. */
  settings: Generated<string>;
  total_rows: Generated<number>;
  progress: Generated<number>;
  counts: string | null;
  error: string | null;
  /** Rows that release 0.1.0 skipped as stored already, without noting which records they were. */
  untracked_repeats: Generated<number>;
}

export interface ImportsTables {
  imports: ImportColumns;
  import_refusals: { import_id: number; line: number; reason: string };
  import_records: { import_id: number; table_name: CreatedTable; record_id: number };
  /** A record that was there already and that a row stands for, so that undoing its own import keeps it. */
  import_holds: {
    import_id: number;
    table_name: HeldTable;
    record_id: number;
    /** A digest of the row. */
    row_key: number;
    /** JSON: each field that the import changed, with its value before and after. */
    changes: string | null;
  };
}

import type { Generated } from 'kysely';
import type { ImportStatus } from '@shared/api/imports/imports';
import type { ImportKind } from '@shared/domain/import-fields';
import type { RecordColumns } from './columns';

/** What an import creates besides activities, which name their import themselves. */
export type CreatedTable = 'contacts' | 'projects' | 'clients' | 'addresses' | 'users';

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
}

export interface ImportsTables {
  imports: ImportColumns;
  import_refusals: { import_id: number; line: number; reason: string };
  import_records: { import_id: number; table_name: CreatedTable; record_id: number };
}

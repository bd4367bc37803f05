import type { Generated } from 'kysely';
import type { SyncKind } from '@shared/api/sales/salesforce';
import type { Instant } from '@shared/domain/time';

export interface SalesforceRunColumns {
  id: Generated<number>;
  kind: SyncKind;
  state: 'queued' | 'running' | 'done' | 'failed';
  /** 1 until the run ends. It is unique, so two runs never overlap, whichever process starts them. */
  active: 1 | null;
  user_id: number;
  user_name: string;
  alive_at: Instant;
  step: SyncKind;
  processed: number;
  total: number;
  /** JSON. */
  summary: string;
  error: string | null;
}

declare module './index' {
  interface Tables {
    salesforce_runs: SalesforceRunColumns;
    salesforce_marks: { kind: SyncKind; settings: string; read_until: Instant; retry_ids: string };
    /** What the CRM last said of each record, as JSON. */
    salesforce_snapshots: { kind: SyncKind; sales_force_id: string; fields: string };
  }
}

import type { Generated } from 'kysely';
import type { Instant } from '@shared/domain/time';

/** 1 or 0: SQLite has no boolean. */
export type Bit = number;

export interface RecordColumns {
  id: Generated<number>;
  created_at: Instant;
  updated_at: Instant;
}

export interface LookupColumns extends RecordColumns {
  name: string;
  color: string | null;
  position: number;
}

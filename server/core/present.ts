// The pieces that presenters share.
import type { Lookup, Reference } from '@shared/api/core/replies';
import { toWallTime, type Instant, type WallTime } from '@shared/domain/time';

export const presentStamps = (
  row: { created_at: Instant; updated_at: Instant },
  zone: string,
): { created_at: WallTime; updated_at: WallTime } => ({
  created_at: toWallTime(row.created_at, zone),
  updated_at: toWallTime(row.updated_at, zone),
});

/** A related record from the columns of a left join. */
export const presentReference = (id: number | null, name: string | null): Reference | null =>
  id === null || name === null ? null : { id, name };

export const presentLookup = (row: { id: number; name: string; color: string | null }): Lookup => ({
  id: row.id,
  name: row.name,
  color: row.color,
});

export const REMOVED = { message: 'Registro removido' };

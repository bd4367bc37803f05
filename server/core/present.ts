// The pieces that presenters share.
import type * as v from 'valibot';
import type { Lookup, Reference } from '@shared/api/core/replies';
import { toWallTime, type Instant, type WallTime } from '@shared/domain/time';

/** The reply's fields for which the row has no column of the same name and type. */
type Uncovered<Reply, Row> = {
  [Name in keyof Reply as Row extends Record<Name, Reply[Name]> ? never : Name]: Reply[Name];
};

/**
 * A reply with exactly the fields that its schema declares: from `computed`, or else the row's column of that
 * name. A column that is stored in another unit than the reply's, such as hundredths, belongs in `computed`.
 */
export function present<Reply extends object, Row extends object>(
  schema: v.GenericSchema<unknown, Reply> & { entries: object },
  row: Row,
  computed: NoInfer<Partial<Reply> & Uncovered<Reply, Row>>,
): Reply {
  const valueOf = (name: string): unknown => Reflect.get(name in computed ? computed : row, name);
  return Object.fromEntries(Object.keys(schema.entries).map((name) => [name, valueOf(name)])) as Reply;
}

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

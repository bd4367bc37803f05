import type { Endpoint, PickerRow, QueryInput } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import type { Page } from '@shared/api/core/lists';
import type { Reference } from '@shared/api/core/replies';
import { useMemo } from 'react';
import { useLooseQuery } from '../../stores/queries';
import type { RowOf } from '../list/use-list';
import type { Option, OptionSource } from './picker';

/** Anyone may get the picker's fields alone, so an option can count on no others. */
type OptionRow<E extends Endpoint> = PickerRow<E> extends undefined ? RowOf<E> : PickerRow<E>;

const FRESH_FOR_MS = 60_000;

export type Named = Reference & { color?: string | null };

export const lookupOption = ({ id, name, color }: Named): Option => ({ value: id, label: name, color });

/** A whole list as a picker's options; a null query waits. Declare `toOption` outside the component. */
export function useOptions<E extends Endpoint>(
  endpoint: E,
  query: QueryInput<E> | null,
  toOption: (row: OptionRow<E>) => Option,
): OptionSource & { rows: OptionRow<E>[] } {
  const input =
    query === null ? null : { query: { perPage: LIMITS.perPage, ...(query as object | undefined) } };
  const { data, error, loading } = useLooseQuery<Page<OptionRow<E>>>(endpoint, input, {
    freshForMs: FRESH_FOR_MS,
  });
  const rows = useMemo(() => data?.data ?? [], [data]);
  const options = useMemo(() => rows.map(toOption), [rows, toOption]);
  return { rows, options, emptyMessage: error?.message ?? (loading && !data ? 'Carregando…' : undefined) };
}

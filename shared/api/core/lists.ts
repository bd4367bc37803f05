import * as v from 'valibot';
import { form, integer, optionalText, type Field } from './fields';
import { DEFAULT_PER_PAGE, LIMITS } from './limits';

export interface Sort<Key extends string> {
  key: Key;
  direction: 'asc' | 'desc';
}

export interface Page<Row> {
  data: Row[];
  page: number;
  lastPage: number;
  perPage: number;
  total: number;
}

/** `name:asc`, `name|desc` or `clients.name`, from an allow-list. */
function sort<const Key extends string>(keys: readonly Key[]): Field<string, Sort<Key>> {
  const message = `Ordenação inválida. Use ${keys.join(', ')}, com :asc ou :desc`;
  return v.pipe(
    v.string(message),
    v.rawTransform<string, Sort<Key>>(({ dataset, addIssue, NEVER }) => {
      const [name = '', direction = 'asc'] = dataset.value.toLowerCase().split(/[:| ]/);
      // `client.name` is the client, while `projects.name` is the name.
      const key = name.split('.').flatMap((part) => keys.filter((allowed) => allowed === part))[0];
      if (key && (direction === 'asc' || direction === 'desc')) return { key, direction };
      addIssue({ message });
      return NEVER;
    }),
  );
}

export const pagingFields = {
  page: v.optional(integer('Página inválida', 1), 1),
  perPage: v.optional(
    integer(`perPage deve ficar entre 1 e ${LIMITS.perPage}`, 1, LIMITS.perPage),
    DEFAULT_PER_PAGE,
  ),
};

type ListEntries<Key extends string> = typeof pagingFields & {
  search: ReturnType<typeof optionalText>;
  sort: v.OptionalSchema<Field<string, Sort<Key>>, undefined>;
};

/** A list's query: page, search, a sort among `sortKeys`, and its own filters. */
export function listQuery<const Key extends string, const Filters extends v.ObjectEntries>(
  sortKeys: readonly Key[],
  filters: Filters,
): ReturnType<typeof form<ListEntries<Key> & Filters>> {
  return form({ ...pagingFields, search: optionalText(), sort: v.optional(sort(sortKeys)), ...filters });
}

const pageFields = { page: v.number(), lastPage: v.number(), perPage: v.number(), total: v.number() };

export function page<Row extends v.GenericSchema>(
  row: Row,
): v.ObjectSchema<typeof pageFields & { data: v.ArraySchema<Row, undefined> }, undefined> {
  return v.object({ data: v.array(row), ...pageFields });
}

import type * as v from 'valibot';
import { form } from './fields';
import { page, pagingFields } from './lists';

const query = form(pagingFields);

export interface LookupEndpoint<Path extends string, Row extends v.GenericSchema> {
  method: 'GET';
  path: Path;
  summary: string;
  access: 'signed-in';
  query: typeof query;
  response: ReturnType<typeof page<Row>>;
}

/** The GET of a look-up list, for every internal user. `row` is `lookup`, with any columns of its own. */
export const lookupEndpoint = <const Path extends string, Row extends v.GenericSchema>(
  path: Path,
  noun: string,
  row: Row,
): LookupEndpoint<Path, Row> => ({
  method: 'GET',
  path,
  summary: `List ${noun}`,
  access: 'signed-in',
  query,
  response: page(row),
});

import type { LookupColumn } from '@shared/api/platform/lookups';
import type { AREAS } from '@shared/permissions';
import type { Row } from '../../core/records';
import type { Tables, TablesWith } from '../../db/tables';
import type { LookupColumns } from '../../db/tables/columns';

export type LookupTable = TablesWith<LookupColumns>;

/** A list of the look-ups screen. Export it from the feature's `lookups.ts`, which exports nothing else. */
export interface LookupDeclaration<Table extends LookupTable = LookupTable> {
  table: Table;
  title: string;
  area: (typeof AREAS)[number]['name'];
  colored?: boolean;
  columns?: LookupColumn[];
  /** Rows that the code knows by id: they can be changed, but not deleted. */
  protectedIds?: readonly number[];
  /** A flag among `columns` that one row has at most: setting it takes it off the other. */
  single?: string;
  /** Takes no new rows. */
  closed?: boolean;
  /** A rule across columns, given the row as it would be saved. */
  check?(row: Row<Table>): { field: string; message: string } | null | false;
}

export const lookupList = <Table extends LookupTable>(
  declaration: LookupDeclaration<Table> & { columns?: { name: keyof Tables[Table] }[] },
): LookupDeclaration<Table> => declaration;

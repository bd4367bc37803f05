import type { BillingTables } from './billing';
import type { CatalogTables } from './catalog';
import type { FinanceTables } from './finance';
import type { ImportsTables } from './imports';
import type { PeopleTables } from './people';
import type { PlatformTables } from './platform';
import type { SalesTables } from './sales';
import type { SupportTables } from './support';
import type { WorkTables } from './work';

export interface Tables
  extends
    PlatformTables,
    PeopleTables,
    CatalogTables,
    WorkTables,
    SupportTables,
    SalesTables,
    FinanceTables,
    BillingTables,
    ImportsTables {}

export type TablesWith<Columns> = {
  [Name in keyof Tables]: Tables[Name] extends Columns ? Name : never;
}[keyof Tables];

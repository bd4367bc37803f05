import { isDeepStrictEqual } from 'node:util';
import type { SyncKind } from '@shared/api/sales/salesforce';
import type { SignedInScope } from '../../core/scope';
import type { Org, OrgRecord } from './org';
import type { SalesforceSettings } from './settings';

export interface Outcome<Snapshot> {
  result: 'created' | 'updated' | 'unchanged' | 'skipped';
  notes?: string[];
  /** What the CRM said this time, to tell next time what it changed. */
  snapshot?: Snapshot;
}

/** Throws `InvalidInput` to skip the record and have it read again by the next run. */
export type Apply<Snapshot> = (record: OrgRecord, last: Snapshot | undefined) => Promise<Outcome<Snapshot>>;

/** How one kind of record comes from Salesforce. */
export interface Step<Snapshot> {
  kind: SyncKind;
  object: 'Account' | 'Opportunity';
  condition?: string;
  fields: (settings: SalesforceSettings) => string[];
  /** Adds what else a batch needs from Salesforce, before its transaction. */
  complete?: (org: Org, records: OrgRecord[]) => Promise<OrgRecord[]>;
  /** Looks up, at once, what the batch's records refer to. */
  open: (
    scope: SignedInScope,
    settings: SalesforceSettings,
    records: OrgRecord[],
  ) => Promise<Apply<Snapshot>>;
}

/** Only what the CRM changed is written, so an edit made here lasts until the same field changes there. */
export const changedSince = <Fields extends object>(
  last: Fields | undefined,
  fields: Fields,
): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => value !== undefined && !isDeepStrictEqual(value, last?.[name as keyof Fields]),
    ),
  ) as Partial<Fields>;

export const hasAny = (...changes: object[]): boolean =>
  changes.some((fields) => Object.keys(fields).length > 0);

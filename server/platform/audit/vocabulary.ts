// How the audit log words tables and columns. A feature exports its own as `subjects` from its `audit.ts`.
import type { Access } from '@shared/api/core/endpoint';
import type { Tables } from '../../db/tables';

export interface FieldWords {
  label: string;
  /** `duration` is in seconds, `money` in cents, `decimal` in hundredths; `list` is JSON text; `hidden` is the server's own bookkeeping. */
  kind?: 'flag' | 'instant' | 'day' | 'month' | 'money' | 'decimal' | 'duration' | 'html' | 'list' | 'hidden';
  /** Of a `decimal` that has other than two. */
  places?: number;
  /** The log records that it changed, and never its value. */
  secret?: true;
  /** What each stored code means. */
  values?: Readonly<Record<string, string>>;
  /** The table of the ids in a list. A single id needs none: its foreign key tells. */
  table?: keyof Tables;
  /** For a list of objects: the key that names each, and the key of its id in `table`. */
  pairs?: [name: string, id: string];
}

export type Fields = Record<string, string | FieldWords>;

export interface Subject {
  name: string;
  /** The path of its list in the API, by which a record's page asks for its history. */
  path?: string;
  /** What its entries need besides `audit.index`, where they hold figures that not every auditor may see. */
  access?: Access;
  /** The columns that `COMMON_FIELDS` lacks, or words differently. */
  fields?: Fields;
}

/** A backup's download has no table, and is logged all the same. */
export type Subjects = Partial<Record<keyof Tables | 'backup_downloads', Subject>>;

export const HIDDEN: FieldWords = { label: '', kind: 'hidden' };

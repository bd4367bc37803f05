import type { Selectable } from 'kysely';
import type { Logger } from 'pino';
import { hasAccess, type Holder } from '@shared/api/core/access';
import type { Access } from '@shared/api/core/endpoint';
import type { Day } from '@shared/domain/calendar';
import type { Instant } from '@shared/domain/time';
import type { Undoing } from '@shared/domain/transaction-origins';
import type { Db, Dialect } from '../db/database';
import type { References } from '../db/references';
import type { Tables } from '../db/tables';
import type { BlobStore } from './blob-store';
import type { Keyring } from './keyring';

export interface Actor extends Holder {
  id: number;
  name: string;
  /** Their role requires two-factor sign-in, and they have not set it up. */
  must_enrol?: boolean;
}

type ClientRow = Selectable<Tables['clients']>;

/** A range of days that is worked through a few at a time. */
export type Chore = Omit<Selectable<Tables['backlog']>, 'id'>;

/**
 * Does the first days from `next_day`, and must be safe to repeat. `cost` is roughly their milliseconds, reckoned from
 * the rows and not the clock, so that one write always leaves the same backlog.
 */
export type Step = (scope: Scope, chore: Chore) => Promise<{ next_day: Day; cost: number }>;

/** What a domain does when something happens in one below it. It exports these as `listeners` from a `listeners.ts`. */
export interface Listeners {
  /** The user was deactivated, or became a client's user. Runs in the transaction of that change. */
  userLeftStaff?: (scope: Scope, userId: number) => Promise<void>;
  /** A member of staff became a client's user, or the reverse. */
  userChangedSide?: (scope: Scope, userId: number) => Promise<void>;
  /** Business days or commercial hours changed: from that day on, or on any day. */
  calendarChanged?: (scope: Scope, from?: Day) => Promise<void>;
  /** One of the client's contracts was created, changed or deleted. */
  contractsChanged?: (scope: Scope, clientId: number) => Promise<void>;
  /** How it works through its own kinds of chore in the backlog. */
  steps?: Partial<Record<Chore['kind'], Step>>;
  /** Two clients are about to become one: the time to join what a client has only once. May refuse by throwing. */
  clientsWillMerge?: (scope: Scope, duplicate: ClientRow, kept: ClientRow) => Promise<void>;
  /** Two clients are becoming one: foreign keys already name `kept`, and `duplicate` is about to go. May refuse by throwing. */
  clientsMerging?: (scope: Scope, duplicate: ClientRow, kept: ClientRow) => Promise<void>;
  /** A financial transaction is about to be removed. Its origin says which of these run; one may refuse by throwing. */
  undo?: Partial<Record<Undoing, (scope: Scope, transactionId: number) => Promise<void>>>;
}

/** Everything of the running server but its database. */
export interface Services {
  dataDir: string;
  blobs: BlobStore;
  keys: Keyring;
  dialect: Dialect;
  backups: {
    /** Where the automatic ones go. */
    folder: string;
    isDaily: boolean;
    /** Writes a verified archive of the whole installation. `missing` are the attachments that were not on disk. */
    write: (
      file: string,
      stopping?: AbortSignal,
    ) => Promise<{ file: string; missing: { name: string; key: string }[] }>;
  };
  health: {
    /** Refuses, with the cause, while writes cannot succeed. */
    check: () => Promise<void>;
    /** Takes any unexpected error, in case it shows a fault of the database or the disk. */
    note: (error: unknown) => void;
  };
  log: Logger;
  clock: () => Instant;
  references: () => Promise<References>;
  /** Words what keeps a record from being deleted. */
  describeReferrers: (db: Db, table: string, id: number) => Promise<string>;
  listeners: Listeners[];
  /** Whether the field's `audit.ts` declares it secret. */
  isSecret: (table: string, field: string) => boolean;
  specOnly: boolean;
  /** Where users reach this server, when it is not the address that requests arrive on. */
  publicUrl: string | undefined;
  /** Whether one proxy of ours stands in front, and says who is calling. */
  trustProxy: boolean;
  /** Lets the first administrator be created. */
  setupSecret: string | undefined;
  /** Only in the embedded server: proves that a request comes from the desktop app that started it. */
  ownerSecret: string | undefined;
  /** Runs a background job now rather than at its next turn. */
  wakeJob: (name: string) => void;
}

/** What any piece of work gets, be it a request, a job or a command. */
export interface Scope {
  /** The transaction when writing; otherwise a reader. */
  db: Db;
  /** Null for the server's own work. */
  actor: Actor | null;
  now: Instant;
  zone: string;
  services: Services;
  /** Set by work that writes one audit entry for all its records, as an import does. */
  unaudited?: boolean;
  /** Outside I/O that must happen only if the transaction commits. */
  afterCommit: (action: () => void | Promise<void>) => void;
}

export type SignedInScope = Scope & { actor: Actor };

export const can = ({ actor }: Pick<Scope, 'actor'>, access: Access): boolean => hasAccess(actor, access);

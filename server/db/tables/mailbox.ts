import type { IncomingReason, IncomingStatus } from '@shared/api/support/mailbox';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './index';

interface IncomingMailColumns extends RecordColumns {
  /** A hash of the sender and Message-ID, or of the whole message when it lacks one. */
  fingerprint: string;
  sender: string | null;
  subject: string;
  excerpt: string;
  status: IncomingStatus;
  reason: IncomingReason | null;
  ticket_id: number | null;
  /** The original. */
  file_id: number;
}

/** A single row. Locking it makes server processes take turns. */
interface MailboxStateColumns {
  id: number;
  /** The server, user and folder that the UIDs belong to. */
  source: string | null;
  uid_validity: string | null;
  last_uid: number;
  /** After the server renumbers the folder, UIDs up to this one may be old mail. */
  renumbered_until: number;
  /** When this source was first reached. */
  started_at: Instant;
  checked_at: Instant | null;
  failed_at: Instant | null;
  failure: string | null;
  failing: Bit;
}

declare module './index' {
  interface Tables {
    incoming_mail: IncomingMailColumns;
    mailbox_state: MailboxStateColumns;
  }
}

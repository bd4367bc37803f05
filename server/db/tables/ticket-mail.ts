import type { Generated } from 'kysely';
import type { Instant } from '@shared/domain/time';
import type { Bit } from './index';

/** Something that one person is to be told about a ticket. */
interface TicketNoticeColumns {
  id: Generated<number>;
  created_at: Instant;
  ticket_id: number;
  kind: 'opened' | 'answered' | 'attached' | 'assigned' | 'closed';
  user_id: number;
  author_id: number | null;
  interaction_id: number | null;
  file_id: number | null;
  /** When to write its e-mail; null once written, or if there will be none. */
  mail_at: Instant | null;
  /** It still waits for the desktop app. */
  unseen: Bit;
}

/** An e-mail of a ticket's thread, sent or received. */
interface TicketMessageColumns {
  id: Generated<number>;
  ticket_id: number;
  /** With its angle brackets, as in the header. */
  message_id: string;
  /** Who received ours, or wrote theirs. Mail to a person refers only to the messages that they have. */
  user_id: number | null;
  /** It carried an internal note, which has a thread apart. */
  internal: Generated<Bit>;
}

declare module './index' {
  interface Tables {
    ticket_notices: TicketNoticeColumns;
    ticket_messages: TicketMessageColumns;
  }
}

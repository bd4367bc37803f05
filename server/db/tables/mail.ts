import type { Generated } from 'kysely';
import type { MailStatus } from '@shared/api/platform/mail';
import type { Instant } from '@shared/domain/time';
import type { RecordColumns } from './index';

interface OutgoingMailColumns extends RecordColumns {
  /** With its angle brackets, as in the header. */
  message_id: string;
  recipient: string;
  subject: string;
  status: MailStatus;
  attempts: Generated<number>;
  error: string | null;
  /** While `sending`, the end of the claim, after which another process may take the message. */
  next_attempt_at: Instant | null;
  sent_at: Instant | null;
  /** Set on a message that carries a secret: its content is sealed, and erased at this instant. */
  secret_until: Instant | null;
}

declare module './index' {
  interface Tables {
    outgoing_mail: OutgoingMailColumns;
    /** Apart, so that listing reads no attachment. The row goes once the message is sent or discarded. */
    outgoing_mail_contents: { mail_id: number; content: string };
    recovery_codes: { user_id: number; code_hash: string; expires_at: Instant };
  }
}

import type { Generated } from 'kysely';
import type { IncomingReason, IncomingStatus } from '@shared/api/support/mailbox';
import type { AlarmKind } from '@shared/domain/sla-words';
import type { Score } from '@shared/api/support/ticket-ratings';
import type { Instant } from '@shared/domain/time';
import type { Bit, LookupColumns, RecordColumns } from './columns';

type OfTicket = RecordColumns & { ticket_id: number };

export interface SupportTables {
  ticket_statuses: LookupColumns;
  ticket_priorities: LookupColumns & { is_default: Generated<Bit> };
  tickets: RecordColumns & {
    title: string;
    description: string;
    status_id: number;
    priority_id: number;
    client_id: number;
    /** The requester. */
    user_id: number;
    /** The main one of its executors, and of its teams. */
    assignee_id: number | null;
    team_id: number | null;
    product_id: number | null;
    contract_id: number | null;
    /** The file of the e-mail that opened it. */
    original_id: number | null;
    /** Derived, for the queue: of its running deadlines, the first to pass and the first to come near. */
    due_at: Instant | null;
    near_at: Instant | null;
    /** Derived: its latest public reply is by staff. */
    answered: Generated<Bit>;
    /** Set on a duplicate, which then keeps only its frozen hours and expenses. It never names another duplicate. */
    merged_into_id: number | null;
    rating: Score | null;
    rating_comment: string | null;
    rated_by: number | null;
    /** A digest of the spreadsheet's row that it came from. */
    import_key: number | null;
  };
  sla_policies: RecordColumns & { name: string; is_default: Generated<Bit>; always: Generated<Bit> };
  sla_targets: RecordColumns & {
    policy_id: number;
    priority_id: number;
    response_minutes: number | null;
    solution_minutes: number | null;
  };
  /** A policy as it stood from one instant on. A row never changes, and outlives its policy. `targets` is JSON. */
  sla_terms: {
    id: Generated<number>;
    policy_id: number | null;
    since: Instant;
    always: Bit;
    targets: string;
  };
  ticket_slas: {
    ticket_id: number;
    /** The contract from which it took its terms, and the terms that it has under a contract with no policy. */
    contract_id: number | null;
    default_terms_id: number | null;
    terms_id: number | null;
    /** The rest is derived. This says that the terms have a target for its priority. */
    applies: Generated<Bit>;
    paused: Generated<Bit>;
    response_due: Instant | null;
    response_ended_at: Instant | null;
    solution_due: Instant | null;
    solution_ended_at: Instant | null;
    /** 1 once its people were told that the deadline is near, and 2 that it passed. */
    response_told: Generated<number>;
    solution_told: Generated<number>;
    /** When there will be more to tell. */
    alarm_at: Instant | null;
  };
  saved_replies: RecordColumns & { name: string; text: string };
  /** Who is mailed its public replies besides the requester. */
  ticket_copies: OfTicket & { user_id: number };
  ticket_executors: OfTicket & { user_id: number };
  ticket_teams: OfTicket & { team_id: number };
  ticket_status_logs: OfTicket & { status_id: number; user_id: number | null };
  ticket_interactions: OfTicket & {
    user_id: number | null;
    internal: Bit;
    text: string;
    /** Of an e-mail: the history below the sender's words, and the file of the whole message. */
    quoted: string | null;
    original_id: number | null;
    /** The number of the merged ticket whose description this is. */
    merged_from: number | null;
  };
  ticket_files: OfTicket & {
    file_id: number;
    interaction_id: number | null;
    internal: Bit;
    /** A hash of the bytes, by which a text shows the file as an image: `<img src="cid:...">`. */
    content_id: string | null;
  };
  /** A later e-mail brought a file that the ticket already had. */
  ticket_file_repeats: { interaction_id: number; ticket_file_id: number };
  /** What a search looks through: each ticket's distinct words, folded. */
  ticket_words: { word: string; ticket_id: number; internal: Bit };
  ticket_interaction_activities: { interaction_id: number; activity_id: number };
  /** Something that one person is to be told about a ticket. */
  ticket_notices: {
    id: Generated<number>;
    created_at: Instant;
    ticket_id: number;
    kind: 'opened' | 'unassigned' | 'answered' | 'attached' | 'assigned' | 'closed' | AlarmKind;
    user_id: number;
    author_id: number | null;
    interaction_id: number | null;
    file_id: number | null;
    /** When to write its e-mail; null once written, or if there will be none. */
    mail_at: Instant | null;
    /** It still waits for the desktop app. */
    unseen: Bit;
  };
  /** An e-mail of a ticket's thread, sent or received. */
  ticket_messages: {
    id: Generated<number>;
    ticket_id: number;
    /** With its angle brackets, as in the header. */
    message_id: string;
    /** Who received ours, or wrote theirs. Mail to a person refers only to the messages that they have. */
    user_id: number | null;
    /** It carried an internal note, which has a thread apart. */
    internal: Generated<Bit>;
    /** The reply that ours carried. */
    interaction_id: number | null;
  };
  /** Senders whose automatic mail, such as alerts, needs no review. */
  accepted_senders: RecordColumns & { email: string };
  incoming_mail: RecordColumns & {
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
  };
  /** A single row. Locking it makes server processes take turns. */
  mailbox_state: {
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
  };
}

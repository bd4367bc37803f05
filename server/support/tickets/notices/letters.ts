// What one person's waiting notices about one ticket come to, as e-mails.
import type { Selectable } from 'kysely';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { ALARMS, isAlarm } from '@shared/domain/sla-words';
import type { Row } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import type { Tables } from '../../../db/tables';
import { isReachable } from '../people/accounts';
import { executorsOf, followersOf, responsibleFor } from './audience';

export interface Letter {
  slug: `ticket-${'opened' | 'unassigned' | 'answered' | 'noted' | 'assigned' | 'closed' | 'due'}`;
  /** What it says of a deadline. */
  alarm?: string;
  author: string | null;
  reply: string | null;
  interactionId: number | null;
  fileIds: number[];
}

interface Notice extends Pick<
  Selectable<Tables['ticket_notices']>,
  'id' | 'kind' | 'interaction_id' | 'file_id'
> {
  text: string | null;
  quoted: string | null;
  internal: number | null;
  author: string | null;
}

export function readWaiting({ db }: Scope, ticketId: number, userId: number): Promise<Notice[]> {
  return db
    .selectFrom('ticket_notices as notice')
    .leftJoin('ticket_interactions as reply', 'reply.id', 'notice.interaction_id')
    .leftJoin('users as author', 'author.id', 'notice.author_id')
    .select([
      'notice.id',
      'kind',
      'interaction_id',
      'file_id',
      'reply.text',
      'reply.quoted',
      'reply.internal',
    ])
    .select('author.name as author')
    .where('notice.ticket_id', '=', ticketId)
    .where('notice.user_id', '=', userId)
    .where('mail_at', 'is not', null)
    .orderBy('notice.id')
    .execute();
}

/** Asked again at writing time, since the ticket or the person may have changed in the meantime. */
export async function thoseThatApply(
  scope: Scope,
  waiting: Notice[],
  ticket: Row<'tickets'>,
  user: Row<'users'>,
): Promise<Notice[]> {
  if (!isReachable(user, ticket)) return [];
  const isExecutor = (await executorsOf(scope, ticket)).includes(user.id);
  const isResponsible = (await responsibleFor(scope, ticket)).includes(user.id);
  const isFollower = (await followersOf(scope, ticket)).includes(user.id);
  return waiting.filter(({ kind, internal }) => {
    if (kind === 'assigned' || internal) return isExecutor;
    if (isAlarm(kind)) return isResponsible && (ticket.near_at ?? Infinity) <= scope.now;
    if (kind === 'unassigned') return isResponsible && !isExecutor;
    if (kind === 'closed' && ticket.status_id !== TICKET_STATUS.closed) return false;
    return isResponsible || isFollower;
  });
}

export function planLetters(notices: Notice[]): Letter[] {
  const last = (kind: Notice['kind']): Notice | undefined =>
    notices.findLast((notice) => notice.kind === kind);
  const letters: Letter[] = [];
  const add = (
    slug: Letter['slug'],
    { author, interaction_id }: Notice,
    reply: string | null = null,
  ): Letter => {
    const letter = { slug, author, reply, interactionId: interaction_id, fileIds: [] };
    letters.push(letter);
    return letter;
  };

  const [opened, assigned, closed] = [last('opened'), last('assigned'), last('closed')];
  const byInteraction = new Map<number | null, Letter>();
  if (opened) byInteraction.set(null, add('ticket-opened', opened));
  const unassigned = last('unassigned');
  if (unassigned) add('ticket-unassigned', unassigned);
  if (assigned) add('ticket-assigned', assigned);
  for (const notice of notices) {
    const { kind, interaction_id, file_id, internal, text, quoted } = notice;
    const slug = internal ? 'ticket-noted' : 'ticket-answered';
    if (kind === 'answered') {
      // The history goes too, since it may hold answers and its reader may have only e-mail.
      byInteraction.set(interaction_id, add(slug, notice, quoted ? `${text}<hr />${quoted}` : text));
    } else if (isAlarm(kind)) {
      add('ticket-due', notice).alarm = ALARMS[kind];
    } else if (file_id !== null) {
      const letter = byInteraction.get(interaction_id) ?? add(slug, notice, '<p>Seguem arquivos.</p>');
      letter.fileIds.push(file_id);
      byInteraction.set(interaction_id, letter);
    }
  }
  if (closed) {
    const lastReply = letters.findLast(({ slug }) => slug === 'ticket-answered');
    if (lastReply?.author === closed.author) lastReply.slug = 'ticket-closed';
    else add('ticket-closed', closed);
  }
  return letters;
}

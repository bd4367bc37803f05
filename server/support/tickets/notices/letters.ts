// What one person's waiting notices about one ticket come to, as e-mails.
import type { Selectable } from 'kysely';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import type { Row } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import type { Tables } from '../../../db/tables';

export interface Letter {
  slug: `ticket-${'opened' | 'answered' | 'noted' | 'assigned' | 'closed'}`;
  author: string | null;
  reply: string | null;
  fileIds: number[];
}

interface Notice extends Pick<
  Selectable<Tables['ticket_notices']>,
  'id' | 'kind' | 'interaction_id' | 'file_id'
> {
  text: string | null;
  internal: number | null;
  author: string | null;
  /** Null unless the person is an executor. */
  assignment_id: number | null;
}

export function readWaiting({ db }: Scope, ticketId: number, userId: number): Promise<Notice[]> {
  return db
    .selectFrom('ticket_notices as notice')
    .leftJoin('ticket_interactions as reply', 'reply.id', 'notice.interaction_id')
    .leftJoin('users as author', 'author.id', 'notice.author_id')
    .leftJoin('ticket_executors as executor', (join) =>
      join
        .onRef('executor.ticket_id', '=', 'notice.ticket_id')
        .onRef('executor.user_id', '=', 'notice.user_id'),
    )
    .select(['notice.id', 'kind', 'interaction_id', 'file_id', 'reply.text', 'reply.internal'])
    .select(['author.name as author', 'executor.id as assignment_id'])
    .where('notice.ticket_id', '=', ticketId)
    .where('notice.user_id', '=', userId)
    .where('mail_at', 'is not', null)
    .orderBy('notice.id')
    .execute();
}

/** Asked again at writing time, since the ticket or the person may have changed in the meantime. */
function stillApplies(notice: Notice, ticket: Row<'tickets'>, user: Row<'users'>): boolean {
  const isExecutor = notice.assignment_id !== null && user.client_id === null && user.active === 1;
  if (notice.kind === 'assigned' || notice.internal) return isExecutor;
  if (notice.kind === 'closed' && ticket.status_id !== TICKET_STATUS.closed) return false;
  // A client's inactive user is someone who only writes by e-mail.
  const isReachable = user.client_id === null ? user.active === 1 : user.client_id === ticket.client_id;
  return isExecutor || (isReachable && user.id === ticket.user_id);
}

export function planLetters(waiting: Notice[], ticket: Row<'tickets'>, user: Row<'users'>): Letter[] {
  const notices = waiting.filter((notice) => stillApplies(notice, ticket, user));
  const last = (kind: Notice['kind']): Notice | undefined =>
    notices.findLast((notice) => notice.kind === kind);
  const letters: Letter[] = [];
  const add = (slug: Letter['slug'], { author }: Notice, reply: string | null = null): Letter => {
    const letter = { slug, author, reply, fileIds: [] };
    letters.push(letter);
    return letter;
  };

  const [opened, assigned, closed] = [last('opened'), last('assigned'), last('closed')];
  const byInteraction = new Map<number | null, Letter>();
  if (opened) byInteraction.set(null, add('ticket-opened', opened));
  if (assigned) add('ticket-assigned', assigned);
  for (const notice of notices) {
    const { kind, interaction_id, file_id, internal, text } = notice;
    if (kind === 'answered') {
      byInteraction.set(interaction_id, add(internal ? 'ticket-noted' : 'ticket-answered', notice, text));
    } else if (file_id !== null) {
      const letter =
        byInteraction.get(interaction_id) ?? add('ticket-answered', notice, '<p>Seguem arquivos.</p>');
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

// An imported ticket is written as it was: with its own dates, and with no notice, e-mail or deadline.
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { escapeHtml } from '@shared/domain/markup';
import type { Instant } from '@shared/domain/time';
import { insertRows } from '../../db/bulk';
import { ticketWords } from '../../support/tickets/search';
import type { Named } from '../planning/names';
import type { Publishing } from '../planning/plan';

export interface PlannedTicket {
  import_key: number;
  title: string;
  /** Plain text. */
  paragraphs: string[];
  status_id: number;
  priority_id: number;
  client: Named;
  requester: Named;
  executorIds: number[];
  teamIds: number[];
  opened_at: Instant;
  closed_at: Instant | null;
}

const toHtml = (paragraphs: string[]): string =>
  paragraphs.map((text) => `<p>${escapeHtml(text).replaceAll('\n', '<br />')}</p>`).join('');

export async function storeTicket(scope: Publishing, planned: PlannedTicket): Promise<void> {
  const { db } = scope;
  const { import_key, title, status_id, priority_id, executorIds, teamIds, opened_at, closed_at } = planned;
  const at = (instant: Instant) => ({ created_at: instant, updated_at: instant });
  const ticket = await db
    .insertInto('tickets')
    .values({
      import_key,
      title,
      description: toHtml(planned.paragraphs),
      status_id,
      priority_id,
      client_id: planned.client.id,
      user_id: planned.requester.id,
      assignee_id: executorIds[0],
      team_id: teamIds[0],
      created_at: opened_at,
      updated_at: closed_at ?? opened_at,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const part = { ticket_id: scope.note('tickets', ticket.id), ...at(opened_at) };
  const history =
    closed_at === null
      ? [{ ...part, status_id }]
      : [
          { ...part, status_id: TICKET_STATUS.new },
          { ...part, status_id, ...at(closed_at) },
        ];
  await insertRows(db, 'ticket_status_logs', history);
  await insertRows(
    db,
    'ticket_executors',
    executorIds.map((user_id) => ({ ...part, user_id })),
  );
  await insertRows(
    db,
    'ticket_teams',
    teamIds.map((team_id) => ({ ...part, team_id })),
  );
  await insertRows(db, 'ticket_words', ticketWords(ticket, []));
}

// The time behind a reply. It is stored only as activities, and never twice.
import { sql } from 'kysely';
import type { TicketInteraction } from '@shared/api/support/ticket-interactions';
import { freeTime } from '@shared/domain/free-time';
import { sumOf } from '@shared/domain/rows';
import { HOUR, toWallTime, type Interval } from '@shared/domain/time';
import type { Row } from '../../../core/records';
import type { Scope, SignedInScope } from '../../../core/scope';
import { isAmong } from '../../../db/lists';
import { createActivity } from '../../../work/activities/changes';
import { lockHoursOf } from '../../../work/ledger/locks';

type Span = Pick<Row<'activities'>, 'id' | 'started_at' | 'ended_at'>;

const JUST_TIMED = 12 * HOUR;

const ownActivities = ({ db, actor }: SignedInScope, ticketId: number) =>
  db
    .selectFrom('activities')
    .select(['id', 'started_at', 'ended_at'])
    .where('ticket_id', '=', ticketId)
    .where('user_id', '=', actor.id)
    .orderBy('started_at');

/** The author's timer on the ticket, and their recent activities on it that no reply accounts for yet. */
export const justTimed = (scope: SignedInScope, ticketId: number): Promise<Span[]> =>
  ownActivities(scope, ticketId)
    .where(
      sql<boolean>`(ended_at is null or (ended_at > ${scope.now - JUST_TIMED} and not exists (
        select 1 from ticket_interaction_activities where activity_id = activities.id)))`,
    )
    .execute();

/** Logs the part of the interval that the author has not yet logged on the ticket, and returns all that covers it. */
export async function logTypedTime(
  scope: SignedInScope,
  ticket: Row<'tickets'>,
  typed: Interval,
): Promise<Span[]> {
  await lockHoursOf(scope, scope.actor.id);
  const spans = await ownActivities(scope, ticket.id)
    .where('started_at', '<', typed.end)
    .where((eb) => eb.or([eb('ended_at', 'is', null), eb('ended_at', '>', typed.start)]))
    .execute();
  const covered = spans.map(({ started_at, ended_at }) => ({
    start: started_at,
    end: ended_at ?? typed.end,
  }));
  for (const { start, end } of freeTime(typed, covered)) {
    spans.push(
      await createActivity(scope, {
        user_id: scope.actor.id,
        ticket_id: ticket.id,
        description: ticket.title,
        mode: 'manual',
        started_at: start,
        ended_at: end,
      }),
    );
  }
  return spans;
}

/**
 * Loads the time of many replies at once, and returns the look-up. Replies that share an activity divide it:
 * each takes what ran until it was sent, and the last one takes the rest.
 */
export async function loadShares({ db }: Scope, ids: number[]): Promise<(id: number) => Omit<Span, 'id'>[]> {
  const theirs = db
    .selectFrom('ticket_interaction_activities')
    .select('activity_id')
    .where(isAmong('interaction_id', ids));
  const links = await db
    .selectFrom('ticket_interaction_activities as links')
    .innerJoin('activities', 'activities.id', 'links.activity_id')
    .innerJoin('ticket_interactions as reply', 'reply.id', 'links.interaction_id')
    .select(['interaction_id', 'activity_id', 'started_at', 'ended_at', 'reply.created_at as sent_at'])
    .where('activity_id', 'in', theirs)
    .orderBy('interaction_id')
    .execute();
  const shares = [...Map.groupBy(links, (link) => link.activity_id).values()].flatMap((sharing) => {
    let reached = -Infinity;
    return sharing.map((link) => {
      const started_at = Math.max(reached, link.started_at);
      reached = Math.min(Math.max(link.sent_at, started_at), link.ended_at ?? Infinity);
      return { ...link, started_at, ended_at: link === sharing.at(-1) ? link.ended_at : reached };
    });
  });
  const byReply = Map.groupBy(shares, (share) => share.interaction_id);
  return (id) => (byReply.get(id) ?? []).filter(({ started_at, ended_at }) => ended_at !== started_at);
}

/** With a timer still running there is no end. */
export function presentWorked(
  { zone }: Scope,
  spans: Omit<Span, 'id'>[],
): Pick<TicketInteraction, 'timestamp_start' | 'timestamp_end' | 'time_total'> {
  if (spans.length === 0) return { timestamp_start: null, timestamp_end: null, time_total: null };
  const end = Math.max(...spans.map(({ ended_at }) => ended_at ?? Infinity));
  return {
    timestamp_start: toWallTime(Math.min(...spans.map(({ started_at }) => started_at)), zone),
    timestamp_end: end === Infinity ? null : toWallTime(end, zone),
    time_total: sumOf(spans, ({ started_at, ended_at }) => (ended_at ?? started_at) - started_at),
  };
}

// The only code that writes deadlines. They are an index of `deadlinesOf`, for lists, reports and alarms.
import { CLOCKS, type Clock, type Deadline, type Deadlines } from '@shared/domain/sla';
import type { Instant } from '@shared/domain/time';
import { differences } from '../../core/audit';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { lockStates, type TicketState } from './histories';

/** How far a deadline has come, and so how much its people have been told. */
const [FAR, NEAR, LATE] = [0, 1, 2];
const NONE: Deadline = { due: null, near: null, endedAt: null };

export interface Alarm {
  ticketId: number;
  clock: Clock;
  late: boolean;
}

const isRunning = (deadlines: Deadlines | null, clock: Clock): boolean =>
  deadlines?.[clock].endedAt === null && (clock === 'response' || !deadlines.paused);

/** When it leaves each of FAR and NEAR. */
const stepsOf = ({ near, due }: Deadline): (Instant | null)[] => [near, due === null ? null : due + 1];

function stageOf(deadline: Deadline, now: Instant): number {
  const [isNear, isLate] = stepsOf(deadline).map((at) => at !== null && at <= now);
  if (isLate) return LATE;
  return isNear ? NEAR : FAR;
}

function earliest(instants: (Instant | null | undefined)[]): Instant | null {
  const known = instants.filter((at) => at !== null && at !== undefined);
  return known.length > 0 ? Math.min(...known) : null;
}

const differs = (stored: Record<string, unknown>, wanted: Record<string, unknown>): boolean =>
  Object.keys(differences(stored, wanted)).length > 0;

async function store(scope: Scope, state: TicketState, sounding: boolean): Promise<Alarm[]> {
  const { db, now } = scope;
  const { ticket, stored, deadlines } = state;
  const running = CLOCKS.flatMap((clock) =>
    deadlines && isRunning(deadlines, clock) ? deadlines[clock] : [],
  );
  const queued = {
    due_at: earliest(running.map(({ due }) => due)),
    near_at: earliest(running.map(({ near }) => near)),
    answered: Number(state.answered),
  };
  if (differs(ticket, queued))
    await db.updateTable('tickets').set(queued).where('id', '=', ticket.id).execute();
  if (!stored) return [];

  const alarms: Alarm[] = [];
  const row: Partial<Row<'ticket_slas'>> = {
    applies: Number(deadlines !== null),
    paused: Number(deadlines?.paused ?? false),
    alarm_at: null,
  };
  for (const clock of CLOCKS) {
    const deadline = deadlines?.[clock] ?? NONE;
    const stage = stageOf(deadline, now);
    // A deadline that has moved away is announced again when it comes back.
    let told = Math.min(stored[`${clock}_told`], stage);
    if (isRunning(deadlines, clock)) {
      if (sounding && told < stage) {
        alarms.push({ ticketId: ticket.id, clock, late: stage === LATE });
        told = stage;
      }
      row.alarm_at = earliest([row.alarm_at, stepsOf(deadline)[told]]);
    }
    row[`${clock}_due`] = deadline.due;
    row[`${clock}_ended_at`] = deadline.endedAt;
    row[`${clock}_told`] = told;
  }
  if (differs(stored, row))
    await db.updateTable('ticket_slas').set(row).where('ticket_id', '=', ticket.id).execute();
  return alarms;
}

export async function recomputeDeadlines(scope: Scope, ticketIds: number[]): Promise<void> {
  for (const ids of inBatches(ticketIds))
    for (const state of await lockStates(scope, ids)) await store(scope, state, false);
}

/** The deadlines of these tickets that have come near or passed, and that nobody was told of. Each is returned once. */
export async function takeAlarms(scope: Scope, ticketIds: number[]): Promise<Alarm[]> {
  const alarms = [];
  for (const state of await lockStates(scope, ticketIds)) alarms.push(...(await store(scope, state, true)));
  return alarms;
}

import { companyZone, formatMoment, useNow } from '@renderer/stores/clock';
import { Blank } from '@renderer/ui/badges';
import { Fact } from '@renderer/ui/record/record-page';
import { TICKET_STATUS, type Ticket } from '@shared/api/support/tickets';
import { CLOCKS, type Clock } from '@shared/domain/sla';
import { CLOCK_NAMES, describeTimeLeft, formatSpan } from '@shared/domain/sla-words';
import { toInstant, type Instant } from '@shared/domain/time';
import type { ReactNode } from 'react';
import classes from './sla.module.css';
import { TARGET_NAMES } from './terms';

type Tone = 'near' | 'late' | undefined;

const instantOf = (time: string): Instant => toInstant(time, companyZone());

function toneOf({ due, near }: { due: string; near?: string }, now: Instant): Tone {
  if (now > instantOf(due)) return 'late';
  return near && now >= instantOf(near) ? 'near' : undefined;
}

function Lines({ tone, note, children }: { tone?: Tone; note: ReactNode; children: string }): ReactNode {
  return (
    <div className={classes.deadline} data-tone={tone}>
      {children}
      <small>{note}</small>
    </div>
  );
}

function TimeLeft({ deadline }: { deadline: NonNullable<Ticket['next_deadline']> }): ReactNode {
  const now = useNow();
  const tone = toneOf(deadline, now);
  const span = formatSpan(instantOf(deadline.due) - now);
  return (
    <Lines tone={tone} note={`${CLOCK_NAMES[deadline.clock]}${tone === 'late' ? ' venceu' : ''}`}>
      {`${tone === 'late' ? 'há' : 'em'} ${span}`}
    </Lines>
  );
}

/** The time left to the next deadline; with no clock running, how the ticket stands. */
export function DeadlineCell({ ticket: { sla, next_deadline, status_id } }: { ticket: Ticket }): ReactNode {
  if (next_deadline) return <TimeLeft deadline={next_deadline} />;
  if (!sla) return <Blank />;
  if (status_id === TICKET_STATUS.onHold) return 'Pausado';
  return sla.response_met === false || sla.solution_met === false ? 'Descumprido' : 'Cumprido';
}

function ClockFact({ ticket, clock }: { ticket: Ticket; clock: Clock }): ReactNode {
  const now = useNow();
  const { sla, next_deadline: next, status_id } = ticket;
  const [due, met] = [sla?.[`${clock}_due`], sla?.[`${clock}_met`]];
  const label = `Prazo: ${TARGET_NAMES[clock].toLowerCase()}`;
  if (!due) {
    const isHeld = clock === 'solution' && status_id === TICKET_STATUS.onHold;
    return isHeld && <Fact label={label}>Pausado enquanto em espera</Fact>;
  }
  const isNext = next?.clock === clock;
  const verdict = met ? 'cumprido' : 'descumprido';
  const state = isNext || met === null ? describeTimeLeft(instantOf(due), now) : verdict;
  return (
    <Fact label={label}>
      <Lines tone={met ? undefined : toneOf(isNext ? next : { due }, now)} note={formatMoment(due)}>
        {state.charAt(0).toUpperCase() + state.slice(1)}
      </Lines>
    </Fact>
  );
}

export function DeadlineFacts({ ticket }: { ticket: Ticket }): ReactNode {
  return ticket.sla && CLOCKS.map((clock) => <ClockFact key={clock} ticket={ticket} clock={clock} />);
}

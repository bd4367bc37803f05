// What becomes of each of one person's rows: a repeat, a refusal, a correction or a new activity.
import { sql } from 'kysely';
import type { ImportSettings } from '@shared/api/imports/imports';
import { formatMonth, monthOf } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { dayOf, formatWallTime, toWallTime, type Interval } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { loadFrozen } from '../../work/ledger/frozen';
import { loadFreezingInvoices } from '../../work/ledger/invoiced';
import { updateRefusal } from '../planning/access';
import { skipStored, type Outcome } from '../planning/outcome';
import { eachInTurns } from '../planning/plan';
import { findCorrections, workKey } from './corrections';
import type { Entry } from './entries';
import { findHistory } from './history';
import type { Person } from './people';
import { createPlacer } from './placing';
import { findRepeats, loadStored, type Stored } from './repeats';
import type { Accepted, PersonPlan } from './store';
import type { Work } from './work';

const NO_DESCRIPTION = 'Sem descrição';
const TANGLED = 'A linha cobre mais de uma atividade já lançada com este trabalho. Ajuste-as antes';
const KEPT = 'Já existe com outro horário, que foi mantido';

export interface Planning {
  scope: Scope;
  settings: ImportSettings;
  outcome: Outcome;
  workOf: (entry: Entry) => Work;
}

const intervalOf = ({ start, entry }: Accepted): Interval => ({ start, end: start + entry.seconds });

function place(accepted: Accepted[], stored: Stored[], zone: string): void {
  const untimed = accepted.filter(({ entry }) => entry.untimed);
  if (untimed.length === 0) return;
  const moving = new Set(accepted.map(({ corrects }) => corrects));
  const taken = [
    ...stored
      .filter((activity) => !moving.has(activity))
      .map(({ started_at, ended_at }) => ({ start: started_at, end: ended_at })),
    ...accepted.filter(({ entry }) => !entry.untimed).map(intervalOf),
  ];
  const placer = createPlacer(taken, zone);
  for (const row of untimed) row.start = placer(row.start, row.entry.seconds);
}

function count(outcome: Outcome, person: Person, { entry, work, corrects }: Accepted): void {
  outcome[corrects ? 'updated' : 'imported']++;
  if (corrects) return;
  outcome.seconds += entry.seconds;
  for (const lack of work.lacks) outcome.lacking[lack] += entry.rows;
  for (const reason of work.unused) outcome.unused_values.push({ reason, rows: entry.rows });
  if (!entry.description) outcome.lacking.description += entry.rows;
  for (const named of [person, work.owner, work.owner?.client]) if (named) named.needed = true;
}

function wordCorrection(
  person: Person,
  { start, seconds, untimed }: Entry,
  stored: Stored,
  zone: string,
): string {
  const shown = (instant: number): string => formatWallTime(toWallTime(instant, zone), 'minutes');
  const span = (from: number, to: number): string =>
    untimed
      ? formatExactly(to - from)
      : `${shown(from).slice(-5)}–${shown(to).slice(-5)} (${formatExactly(to - from)})`;
  const [before, after] = [span(stored.started_at, stored.ended_at), span(start, start + seconds)];
  return `${person.name}, ${shown(start).slice(0, 10)}, ${stored.description}: de ${before} para ${after}`;
}

/** Why a line is refused, for each that would correct invoiced hours. */
async function invoicedLines(
  scope: Scope,
  person: Person,
  corrected: Map<Entry, Stored>,
): Promise<Map<number, string>> {
  if (corrected.size === 0) return new Map();
  const invoiceOf = await loadFreezingInvoices(scope, sql`user_id = ${person.id}`);
  return new Map(
    [...corrected]
      .filter(([, { id }]) => invoiceOf.has(id))
      .map(([{ line }, { id }]) => [
        line,
        `A linha mudaria horas que contam na fatura nº ${invoiceOf.get(id)}`,
      ]),
  );
}

export async function planPerson(
  { scope, settings, outcome, workOf }: Planning,
  person: Person,
  own: Entry[],
): Promise<PersonPlan> {
  const { zone } = scope;
  const descriptionOf = ({ description, what }: Entry): string =>
    description ?? settings.default_description ?? what.type ?? NO_DESCRIPTION;
  const keyOf = (entry: Entry): string => {
    const { owner, onTicket } = workOf(entry);
    return workKey(onTicket ? { ticket_id: owner?.id } : { project_id: owner?.id }, descriptionOf(entry));
  };
  const stored = await loadStored(scope, person.id, own);
  const { isFrozen } = await loadFrozen(scope, [person.id]);
  const { repeats, fresh, free } = await findRepeats(own, stored, workOf, zone);
  const { corrected, tangled } = await findCorrections(fresh, free, keyOf, zone);
  for (const { line } of repeats.keys()) skipStored(outcome, line);
  // The stretches of one line go together: half of a corrected day would overlap what is kept.
  const linesOf = (entries: Iterable<Entry>): Set<number> => new Set([...entries].map(({ line }) => line));
  const [tangledLines, correctedLines] = [linesOf(tangled), linesOf(corrected.keys())];
  const forbidden = updateRefusal(scope, 'activities.update');
  const invoiced = await invoicedLines(scope, person, corrected);

  const accepted: Accepted[] = [];
  await eachInTurns(fresh, (entry) => {
    const { line } = entry;
    const [work, day, corrects] = [workOf(entry), dayOf(entry.start, zone), corrected.get(entry)];
    for (const named of [work.owner, work.owner?.client]) if (named) named.rows += entry.rows;
    const closed = isFrozen(person.id, day)
      ? `O mês ${formatMonth(monthOf(day))} está fechado para ${person.name}`
      : undefined;
    const reason = person.refusal ?? closed ?? work.refusal ?? (tangledLines.has(line) ? TANGLED : undefined);
    if (reason) return void outcome.refusals.push({ line, reason });
    if (corrects) outcome.updates.push({ line, change: wordCorrection(person, entry, corrects, zone) });
    if (settings.keep_stored && correctedLines.has(line)) return skipStored(outcome, line, KEPT);
    const obstacle = correctedLines.has(line) && (forbidden || invoiced.get(line));
    if (obstacle) return void outcome.refusals.push({ line, reason: obstacle });
    const row = { entry, work, description: descriptionOf(entry), start: entry.start, corrects };
    accepted.push(row);
    count(outcome, person, row);
  });
  place(accepted, stored, zone);
  accepted.sort((a, b) => a.start - b.start);

  const history = await findHistory(
    scope,
    person.id,
    accepted.filter(({ corrects }) => !corrects).map(intervalOf),
  );
  if (history) outcome.history.push({ name: person.name, ...history });
  return { person, accepted, repeats, history: settings.bank_history ? null : history };
}

// What a person does to activities. Each action is queued on this computer, shows at once and offers "Desfazer".
// They throw a `CallError` when the server refuses at once, so run them with `useAction` or from a form.
import { can } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { ask } from '@renderer/stores/ask';
import { companyZone, now } from '@renderer/stores/clock';
import { useTimer } from '@renderer/stores/timer';
import { confirm } from '@renderer/ui/confirm';
import { notify, showFailure } from '@renderer/ui/notify';
import { offerUndo } from '@renderer/ui/undo';
import { randomUuid } from '@shared/client/uuid';
import { counted } from '@shared/domain/counts';
import { freeTime, lengthOf } from '@shared/domain/free-time';
import { formatWallTime, toWallTime, type Instant, type Interval } from '@shared/domain/time';
import { describeLeftAlone } from '@shared/timer/deliver-edits';
import { differences } from '@shared/timer/edit-queue';
import { inverseOf, type EntryEdit, type FinishedEntry, type TimeEntry } from '@shared/timer/entries';
import type { TimerWork } from '@shared/timer/state';
import { invoicedIn, LOCKED } from '../marks';

export type EntryChanges = Partial<Interval> & { work?: Partial<TimerWork> };

/** What to change in one of many, or why it must stay as it is. */
type Plan = (entry: TimeEntry) => EntryChanges | string;

async function queue(edits: EntryEdit[], skipsFrozen = false): Promise<void> {
  useTimer.setState(await ask('timer:edit', { edits, skipsFrozen }));
}

/** Stores the edits together, as one step to undo. */
export async function applyEdits(edits: EntryEdit[], message: string, skipsFrozen = false): Promise<void> {
  if (edits.length === 0) return;
  await queue(edits, skipsFrozen);
  const state = useAppState.getState();
  const told =
    state.server === 'ready' ? message : `${message}. A alteração será enviada quando o servidor voltar.`;
  const inverse = inverseOf(edits);
  if (inverse.some(({ action }) => action === 'remove') && !can(state, 'activities.destroy'))
    notify('success', told);
  else offerUndo(told, () => queue(inverse, skipsFrozen));
}

/** None when nothing changes. */
function editsFor(entry: TimeEntry, { work, start = entry.start, end }: EntryChanges): EntryEdit[] {
  const times = { start, end: entry.end === null ? null : (end ?? entry.end) };
  const placed = entry.placed && times.start === entry.start && times.end === entry.end;
  const to = { ...entry, ...times, placed, work: { ...entry.work, ...work } };
  return Object.keys(differences(entry, to)[1]).length > 0 ? [{ action: 'change', entry, to }] : [];
}

function whyFrozen(edit: EntryEdit): string | null {
  const { locked, invoiceNumber } = edit.entry;
  if (locked) return `${LOCKED}.`;
  const fields = edit.action === 'change' ? Object.keys(differences(edit.entry, edit.to)[1]) : ['all'];
  const isBilled = fields.some((field) => field !== 'description' && field !== 'type_id');
  return invoiceNumber && isBilled ? `${invoicedIn(invoiceNumber)}.` : null;
}

type LeftAlone = Parameters<typeof describeLeftAlone>[0];

const frozenAmong = (edits: EntryEdit[]): LeftAlone =>
  edits.flatMap((edit) => {
    const reason = whyFrozen(edit);
    return reason ? [{ entry: edit.entry, reason }] : [];
  });

async function applyToOpen(all: EntryEdit[], done: string, unfit: LeftAlone = []): Promise<void> {
  const edits = all.filter((edit) => !whyFrozen(edit));
  const left = [...frozenAmong(all), ...unfit];
  const message = edits.length === 1 ? `Atividade ${done}` : `${edits.length} atividades ${done}s`;
  await applyEdits(edits, message, all.length > 1);
  if (left.length > 0) showFailure(describeLeftAlone(left, companyZone()));
}

export const changeEntry = (entry: TimeEntry, changes: EntryChanges): Promise<void> =>
  applyEdits(editsFor(entry, changes), 'Atividade alterada');

/** One transaction. The frozen ones are named and left alone. */
export async function changeEntries(entries: TimeEntry[], plan: Plan, done = 'alterada'): Promise<void> {
  const planned = entries.map((entry) => ({ entry, changes: plan(entry) }));
  const edits = planned.flatMap(({ entry, changes }) =>
    typeof changes === 'string' ? [] : editsFor(entry, changes),
  );
  const unfit = planned.flatMap(({ entry, changes }) =>
    typeof changes === 'string' ? [{ entry, reason: changes }] : [],
  );
  if (edits.length + unfit.length === 0 && entries.length > 1) notify('info', 'Elas já estavam assim');
  await applyToOpen(edits, done, unfit);
}

/** Stores an activity that so far was only proposed, as the person changed it. */
export function addEntry(entry: TimeEntry, { work, start, end }: EntryChanges): Promise<void> {
  const added = {
    ...entry,
    start: start ?? entry.start,
    end: end ?? entry.end,
    work: { ...entry.work, ...work },
  };
  return applyEdits([{ action: 'add', entry: added }], 'Atividade Criada');
}

export const splitEntry = (entry: TimeEntry, at: Instant): Promise<void> =>
  applyEdits([{ action: 'split', entry, at, uuid: randomUuid() }], 'Atividade dividida');

/** The copy takes the first free time after the original, so that no second counts twice. */
export function duplicateEntry(entry: FinishedEntry, busy: Interval[]): Promise<void> {
  const { running } = useTimer.getState();
  const taken = running ? [...busy, { start: running.start, end: now() }] : busy;
  const fits = (gap: Interval): boolean => lengthOf(gap) >= lengthOf(entry);
  const start = freeTime({ start: entry.end, end: Infinity }, taken).find(fits)?.start ?? entry.end;
  const copy = { id: null, uuid: randomUuid(), work: entry.work, start, end: start + lengthOf(entry) };
  const when = formatWallTime(toWallTime(start, companyZone()), 'minutes');
  return applyEdits([{ action: 'add', entry: copy }], `Atividade duplicada para ${when}`);
}

/** Asks first, and answers whether the person agreed. */
export async function removeEntries(entries: TimeEntry[]): Promise<boolean> {
  const edits = entries.map(
    // Undone, a timer comes back stopped.
    (entry): EntryEdit => ({
      action: 'remove',
      entry: { ...entry, end: entry.end ?? Math.max(now(), entry.start + 1) },
    }),
  );
  const open = edits.filter((edit) => !whyFrozen(edit));
  const question = {
    title:
      open.length === 1
        ? 'Deseja remover esse item?'
        : `Deseja remover ${counted(open.length, 'atividade', 'atividades')}?`,
    detail: `Você poderá desfazer logo em seguida${open.some(({ entry }) => entry.hasFiles) ? ', mas os anexos não voltam' : ''}.`,
    confirm: 'Remover',
    danger: true,
  };
  if (open.length > 0 && !(await confirm(question))) return false;
  await applyToOpen(edits, 'removida');
  return true;
}

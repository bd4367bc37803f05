import type { MenuItemConstructorOptions as Item } from 'electron';
import { hasAccess } from '@shared/api/core/access';
import { Adapter } from '@shared/client/adapter';
import { counted } from '@shared/domain/counts';
import { formatDuration } from '@shared/domain/duration';
import type { AppState } from '@shared/ipc';
import { mayClassifyLater, startChoices } from '@shared/timer/quick-start';
import {
  isSameWork,
  subjectOf,
  unclassifiedWork,
  type Since,
  type TimerState,
  type TimerWork,
} from '@shared/timer/state';

export interface TrayActions {
  /** Stops, or else resumes the last work. */
  toggle: () => void;
  quickEntry: () => void;
  stop: () => void;
  start: (work: TimerWork, since?: Since) => void;
  open: (route?: string) => void;
  quit: () => void;
}

const LABEL_LENGTH = 60;
const RESUMABLE = 5;
const separator: Item = { type: 'separator' };

function shorten(text: string, length: number): string {
  const characters = Array.from(text.replaceAll(/\s+/g, ' '));
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export const describeWork = (work: TimerWork): string =>
  [shorten(work.description, LABEL_LENGTH), shorten(subjectOf(work) ?? '', LABEL_LENGTH / 2)]
    .filter(Boolean)
    .join(' · ');

/** A lone `&` would mark a shortcut letter and vanish. */
const workLabel = (work: TimerWork): string => describeWork(work).replaceAll('&', '&&');

/** Seconds: of the running activity, and of the whole day. */
interface Figures {
  elapsed: number;
  today: number;
  /** What is left of the running timer's contract and of its project's budget. */
  limits: string[];
  /** How many notifications the system refused, and wait in the window. */
  undelivered: number;
  /** The time left on the ticket that is being timed, in words. */
  deadline: string | null;
}

export const describeToday = (seconds: number): string => `Hoje: ${formatDuration(seconds, 'minutes')}`;

function unclassifiedItems(app: AppState, timer: TimerState, actions: TrayActions): Item[] {
  if (!mayClassifyLater(app)) return [];
  const choices = startChoices(timer, Date.now(), new Adapter(app).zone).map(({ since, label, refusal }) => ({
    label,
    enabled: refusal === null,
    click: () => actions.start(unclassifiedWork(), since),
  }));
  return [{ label: 'Iniciar sem projeto', enabled: false }, ...choices, separator];
}

function timerItems(
  app: AppState,
  timer: TimerState,
  { elapsed, today, limits, deadline }: Figures,
  actions: TrayActions,
): Item[] {
  const { running, recent, unsent, batches } = timer;
  const items: Item[] = running
    ? [
        { label: `Em andamento: ${formatDuration(elapsed, 'minutes')}`, enabled: false },
        { label: workLabel(running.work), enabled: false },
        ...(deadline ? [{ label: deadline, enabled: false }] : []),
        ...limits.map((label) => ({ label, enabled: false })),
        { label: 'Parar timer', click: actions.stop },
      ]
    : [{ label: 'Timer parado', enabled: false }];
  items.push(
    { label: 'Nova atividade…', click: actions.quickEntry },
    separator,
    ...unclassifiedItems(app, timer, actions),
    {
      label: describeToday(today),
      enabled: false,
    },
  );

  const queued = [...unsent, ...batches];
  const refused = queued.filter(({ refusal }) => refusal !== null).length;
  const waiting = queued.length - refused;
  if (waiting > 0) {
    items.push({
      label: `${counted(waiting, 'lançamento aguarda', 'lançamentos aguardam')} o servidor`,
      enabled: false,
    });
  }
  if (refused > 0) {
    const label = `${counted(refused, 'lançamento recusado', 'lançamentos recusados')}…`;
    items.push({ label, click: () => actions.open('/timer') });
  }

  const others = recent.filter((work) => !running || !isSameWork(work, running.work)).slice(0, RESUMABLE);
  if (others.length > 0) items.push(separator, { label: 'Retomar', enabled: false });
  return [
    ...items,
    ...others.map((work) => ({ label: workLabel(work), click: () => actions.start(work) })),
    separator,
  ];
}

/** Every action is in the menu, because Linux trays report no click. */
export function trayMenu(app: AppState, timer: TimerState, figures: Figures, actions: TrayActions): Item[] {
  const unread = `${counted(figures.undelivered, 'notificação não lida', 'notificações não lidas')}…`;
  return [
    ...(figures.undelivered > 0 ? [{ label: unread, click: () => actions.open() }, separator] : []),
    ...(app.connection?.mode === 'example' ? [{ label: 'Dados de exemplo', enabled: false }, separator] : []),
    ...(hasAccess(app.user, 'activities.timer') ? timerItems(app, timer, figures, actions) : []),
    { label: 'Abrir Expediente', click: () => actions.open() },
    ...(app.user ? [{ label: 'Preferências…', click: () => actions.open('/preferences') }] : []),
    { label: 'Sair', click: actions.quit },
  ];
}

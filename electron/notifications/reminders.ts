import { powerMonitor } from 'electron';
import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import { formatDuration } from '@shared/domain/duration';
import { currentInstant, MINUTE } from '@shared/domain/time';
import { dueReminders, type Reminder } from '@shared/reminders/rules';
import type { FollowedToday } from '../app/follow-today';
import { describeWork, type TrayActions } from '../tray/tray-menu';
import { isSomeonePresent, notify } from './notify';

const TOLD_KEY = 'toldReminders';
const TOLD_KEPT = 30;

export function startReminders(
  client: Client,
  today: FollowedToday,
  settings: Storage,
  actions: TrayActions,
): void {
  let told = (settings.read(TOLD_KEY) as string[] | undefined) ?? [];
  let awakeSince = currentInstant();

  function tell({ kind, seconds }: Reminder): void {
    const time = formatDuration(seconds, 'minutes');
    const { running } = client.timer.state;
    const openTimer = (): void => actions.open('/timer');
    if (kind === 'idle')
      notify(
        'Nenhum timer em andamento',
        `Você está há ${time} sem registrar horas. Clique para iniciar.`,
        actions.quickEntry,
      );
    else if (kind === 'target')
      notify('Meta do dia atingida', `Você completou as horas previstas para hoje (${time}).`, openTimer);
    else if (running)
      notify(`Timer ligado há ${time}`, `${describeWork(running.work)}\nAinda está nisso?`, openTimer);
  }

  function check(): void {
    const figures = today.figures();
    const { account } = client.session;
    if (!figures || !account || !isSomeonePresent()) return;
    const stoppedSince = Math.max(
      figures.stoppedSince,
      awakeSince + Math.round(account.clockOffsetMs / 60_000) * MINUTE,
    );
    for (const reminder of dueReminders({ ...figures, stoppedSince }, client.preferences.current)) {
      const key = `${account.key}:${reminder.key}`;
      if (told.includes(key)) continue;
      told = [...told, key].slice(-TOLD_KEPT);
      tryWrite(settings, TOLD_KEY, told);
      tell(reminder);
    }
  }

  powerMonitor.on('resume', () => (awakeSince = currentInstant()));
  today.onRead(check);
}

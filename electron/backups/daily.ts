import type { Client } from '@shared/client/client';
import type { EventBus } from '../app/events';
import { notify } from '../notifications/notify';
import type { MainWindow } from '../window/main-window';
import type { Backups } from './backups';

/** Leaves the disk to the first screen. */
const AFTER_START_MS = 5000;
const CHECK_MS = 30 * 60_000;

export function backUpDaily(
  backups: Backups,
  { session }: Client,
  window: MainWindow,
  events: EventBus,
): void {
  let told: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A failed migration never gets here, and so prunes nothing. Nor does an empty database push out a real one.
  function hasData(): boolean {
    const { connection, server, capabilities } = session.state;
    return connection?.mode === 'local' && server === 'ready' && capabilities?.needs_setup === false;
  }

  async function check(): Promise<void> {
    timer = hasData() ? setTimeout(() => void check(), CHECK_MS) : undefined;
    if (!timer) return;
    const result = await backups.writeIfDue();
    const problem = result.ok ? null : result.failure.message;
    if (problem && problem !== told) notify('O backup diário falhou', problem, () => window.show());
    told = problem;
    events.emit('backup:changed', undefined);
  }

  events.on('app:state', () => {
    if (hasData()) timer ??= setTimeout(() => void check(), AFTER_START_MS);
  });
}
